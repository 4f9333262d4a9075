/*! Licences of included code: /page/licences.txt */
import{a,b}from"./chunk-23PUTU52.js";import"./chunk-UKCMN4ON.js";export{a as check,b as worstOf};
