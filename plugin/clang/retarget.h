// Makes a compile read HIP: the main file and the command line, which the file system cannot serve.
#ifndef HIPLIFT_CLANG_RETARGET_H
#define HIPLIFT_CLANG_RETARGET_H

#include "sources.h"
#include "support/options.h"

#include "clang/Frontend/CompilerInstance.h"

namespace hiplift {

/// Returns the translation of the `-D` and `-U` options, as directives.
Source translateMacroOptions(clang::CompilerInstance &Compiler, const Sources &Files);

/// Has the preprocessor read `Macros`, and what nvcc includes by itself, before any of the user's
/// text.
void enterPreamble(clang::CompilerInstance &Compiler, const Source &Macros,
                   const hiplift_settings &Settings);

/// Says whether the plugin took part in the -E step that printed this text.
bool wasTranslated(llvm::StringRef Preprocessed);

/// Has the preprocessor read the main file's translation. Call it as the predefines end: the
/// main file is loaded before any plugin runs, and its lexer is only then within reach.
void replaceMainFile(clang::Preprocessor &PP, Sources &Files);

/// Has the preprocessor read the prologue of the file that it has just entered.
void enterPrologue(clang::Preprocessor &PP, const Source &Text);

/// Makes warnings of the errors that Clang has by default and nvcc does not.
void acceptNvccDialect(clang::CompilerInstance &Compiler);

/// Stops the optimizer from drawing conclusions from undefined behaviour that nvcc lets pass.
void optimizeAsNvcc(clang::CodeGenOptions &Options);

/// Keeps a program that builds with -Werror doing so. Unlike CUDA, ROCm warns of an ignored status,
/// and deprecates some calls that CUDA does not; the engine reports those that CUDA does.
void dropRocmWarnings(clang::Decl &TopLevel);

/// Keeps the checksum of translated text, which no file has, out of the debug information.
void dropChecksum(clang::SourceManager &SM, clang::FileID ID);

} // namespace hiplift

#endif
