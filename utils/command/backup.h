// --inplace: replaces a file so that neither its original nor a later edit is ever lost.
#ifndef HIPLIFT_COMMAND_BACKUP_H
#define HIPLIFT_COMMAND_BACKUP_H

#include "hiplift.h"
#include "support/files.h"

#include <stdio.h>

typedef enum history {
  FIRST_RUN, ///< There is no backup.
  UNEDITED,  ///< The file is its backup, or a translation of it.
  EDITED,    ///< The file holds work that its backup lacks.
} history;

typedef struct in_place_file {
  char *path;   ///< Not a link.
  char *backup; ///< The path with ".prehip".
  history history;
  hiplift_file original; ///< The backup's content, unless this is the first run.
} in_place_file;

/// Examines the backup of `path`, whose content is `current`. If the file is unedited, `current`
/// comes to hold the original, so that a run with other options starts from the CUDA again.
/// Release `file` whatever the result.
bool open_in_place(const char *path, hiplift_source *current, const hiplift_options *options,
                   in_place_file *file, hiplift_problem *problem);

/// Keeps `current`, unless the backup has it or it can be made from the backup.
bool back_up(const in_place_file *file, const hiplift_file *current, FILE *messages,
             hiplift_problem *problem);

void in_place_file_free(in_place_file *file);

#endif
