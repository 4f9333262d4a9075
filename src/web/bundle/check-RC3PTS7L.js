/*! Licences of included code: /page/licences.txt */
import{a,b}from"./chunk-J6KTH3RO.js";import"./chunk-4A2UUCZ6.js";export{a as check,b as worstOf};
