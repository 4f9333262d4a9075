/*! Licences of included code: /page/licences.txt */
import{a,b}from"./chunk-3EVVJ3VZ.js";import"./chunk-NZMUJR3U.js";export{a as check,b as worstOf};
