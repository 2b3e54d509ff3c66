void h(void *p) { cudaFree(p); }
