/* hiplift.cfg includes this, to start the plugin in compiles that build no AST, such as -E. */
#ifndef __ASSEMBLER__
#pragma hiplift_start
#endif
