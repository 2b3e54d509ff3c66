// Turns the command line into settings and a list of inputs.
#ifndef HIPLIFT_COMMAND_ARGUMENTS_H
#define HIPLIFT_COMMAND_ARGUMENTS_H

#include "support/options.h"

/// Where translations go.
typedef enum destination { TO_NOWHERE, TO_STDOUT, TO_FILE, TO_FOLDER, IN_PLACE } destination;

typedef struct arguments {
  hiplift_settings settings;
  hiplift_words inputs; ///< Files, folders and "-".
  destination destination;
} arguments;

/// Prints an error and returns false if the command line is wrong. Release `arguments` either way.
bool parse_arguments(int argc, char **argv, arguments *arguments);
void arguments_free(arguments *arguments);

#endif
