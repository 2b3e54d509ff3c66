// Describes the options, from their table.
#ifndef HIPLIFT_COMMAND_HELP_H
#define HIPLIFT_COMMAND_HELP_H

#include "support/options.h"

/// Returns an option as it is typed, such as "-o FILE" or "--rules=FILE", in new memory.
char *spell_option(const hiplift_option *option);
void print_help(void);
void print_version(void);

#endif
