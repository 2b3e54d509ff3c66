// One file's text and its translation, and how an offset in one corresponds to the other.
#ifndef HIPLIFT_CLANG_SOURCE_H
#define HIPLIFT_CLANG_SOURCE_H

#include "hiplift.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

#include <memory>
#include <string>
#include <vector>

namespace hiplift {

class Source {
public:
  /// A file that stays as it is.
  explicit Source(llvm::StringRef Text);
  /// `Applies` says whether the compiler reads the translation, or the user's text.
  Source(const hiplift_source &Input, const hiplift_options &Options, bool Applies);

  /// Both texts have the same lines, and are followed by a null byte.
  llvm::StringRef written() const { return Written; }
  llvm::StringRef compiled() const { return isRewritten() ? Compiled : Written; }
  /// The lines that the translation adds, which `compiled` leaves out.
  llvm::StringRef prologue() const;
  bool isRewritten() const { return !EditStarts.empty(); }

  const hiplift_result &result() const;
  llvm::ArrayRef<hiplift_edit> edits() const { return {result().edits, result().edit_count}; }
  llvm::ArrayRef<hiplift_diagnostic> diagnostics() const {
    return {result().diagnostics, result().diagnostic_count};
  }

  size_t toWritten(size_t CompiledOffset) const;
  /// Returns where `Length` written bytes at `Offset` begin and end in the compiled text.
  std::pair<size_t, size_t> toCompiled(size_t Offset, size_t Length) const;

private:
  void applyEdits();
  llvm::StringRef replacementOf(size_t Edit) const;
  size_t mapWrittenByte(size_t Offset, bool IsLast) const;

  std::string Written, Compiled;
  std::unique_ptr<hiplift_result, decltype(&hiplift_result_free)> Result{nullptr,
                                                                         hiplift_result_free};
  std::vector<size_t> EditStarts; ///< In `Compiled`.
};

/// Returns the identifier or number that `Text` starts with.
llvm::StringRef firstWord(llvm::StringRef Text);

} // namespace hiplift

#endif
