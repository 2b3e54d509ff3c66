// One diagnostic, before its level, its silencing and its place in the user's text are decided.
#ifndef HIPLIFT_CLANG_FINDING_H
#define HIPLIFT_CLANG_FINDING_H

#include "clang/Basic/SourceLocation.h"
#include "llvm/ADT/Twine.h"

#include <string>
#include <vector>

namespace hiplift {

/// Locations are the compiler's own, so they may be in a macro or in translated text.
struct Finding {
  struct Note {
    clang::SourceLocation Location;
    std::string Message;
  };

  llvm::StringRef Check; ///< A name in checks.def.
  clang::SourceLocation Location;
  std::string Message;
  clang::CharSourceRange Range = {};
  std::string Replacement = {};
  std::vector<Note> Notes = {};
  bool Blocks = false;
  bool DependsOnGpu = false;

  Finding &highlight(clang::SourceRange Tokens) {
    Range = clang::CharSourceRange::getTokenRange(Tokens);
    return *this;
  }
  /// Offers `Text` as a fix-it for the highlighted tokens, unless a macro or an edit made them.
  Finding &suggest(const llvm::Twine &Text) {
    Replacement = Text.str();
    return *this;
  }
  Finding &note(clang::SourceLocation Where, const llvm::Twine &Text) {
    Notes.push_back({Where, Text.str()});
    return *this;
  }
  /// Makes it an error when retargeting.
  Finding &block() {
    Blocks = true;
    return *this;
  }
  /// Prints it in the pass for each AMD GPU that finds it, and not once for the translation unit.
  Finding &perGpu() {
    DependsOnGpu = true;
    return *this;
  }
};

} // namespace hiplift

#endif
