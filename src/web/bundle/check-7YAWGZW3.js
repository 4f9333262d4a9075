/*! Licences of included code: /page/licences.txt */
import{a,b}from"./chunk-GVHUMPZT.js";import"./chunk-DPCCXHWW.js";export{a as check,b as worstOf};
