/*! Licences of included code: /page/licences.txt */
import{a,b}from"./chunk-FFTXQHPS.js";import"./chunk-X7TPOQ3I.js";export{a as check,b as worstOf};
