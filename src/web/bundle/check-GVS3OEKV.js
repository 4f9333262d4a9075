/*! Licences of included code: /page/licences.txt */
import{a,b}from"./chunk-E2DEEF6Q.js";import"./chunk-3MARNILC.js";export{a as check,b as worstOf};
