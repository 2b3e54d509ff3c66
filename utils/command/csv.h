// Statistics in the form of hipify-clang's CSV files.
#ifndef HIPLIFT_COMMAND_CSV_H
#define HIPLIFT_COMMAND_CSV_H

#include "support/statistics.h"

void print_csv_for_file(const hiplift_statistics *statistics, const char *name, FILE *stream);
void print_csv_total(const hiplift_statistics *total, size_t converted_files, size_t files,
                     FILE *stream);

#endif
