// The table of nvcc's flags.
#ifndef HIPLIFT_DRIVER_NVCC_H
#define HIPLIFT_DRIVER_NVCC_H

#include <stdio.h>

/// Lists every flag under "Translated", "Ignored" or "Refused", the last two with the reason.
void print_nvcc_flags(FILE *stream);

#endif
