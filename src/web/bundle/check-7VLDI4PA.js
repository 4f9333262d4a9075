/*! Licences of included code: /page/licences.txt */
import{a,b}from"./chunk-IBLLBZPS.js";import"./chunk-TICMKAQ4.js";export{a as check,b as worstOf};
