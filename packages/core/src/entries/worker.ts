// For a bundle that brings its own worker file.
import "../worker/node.js";
