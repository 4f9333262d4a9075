/*! Licences of included code: /page/licences.txt */
import{a,b}from"./chunk-3X2FEYOP.js";import"./chunk-LDNJSLTX.js";export{a as check,b as worstOf};
