// Turns findings into Clang diagnostics: at the user's text, at the right level, and only once.
#ifndef HIPLIFT_CLANG_REPORTER_H
#define HIPLIFT_CLANG_REPORTER_H

#include "branches.h"
#include "finding.h"
#include "pass.h"
#include "support/options.h"

#include <deque>
#include <set>

namespace hiplift {

class Reporter {
public:
  Reporter(clang::CompilerInstance &Compiler, const hiplift_settings &Settings, bool Retargets,
           const Pass &Role, Sources &Files, const Branches &Conditionals);

  /// Queues a finding, and returns it for more detail. `Written` is its exact range in the user's
  /// text, where that is known.
  Finding &add(Finding New, clang::CharSourceRange Written = {});
  /// Prints the queue in source order. `WillFail` says that Clang is about to report an error.
  void flush(bool WillFail = false);
  size_t countPrinted(const Source &Text) const { return Printed.lookup(&Text); }

private:
  using Level = clang::DiagnosticsEngine::Level;
  struct Queued {
    Finding What;
    clang::CharSourceRange Written;
    size_t Number;
  };

  Level chooseLevel(const Finding &What) const;
  bool isSilenced(const Finding &What) const;
  bool isForThisPass(const Finding &What, bool Fails) const;
  clang::CharSourceRange findWrittenRange(const Finding &What);
  void print(const Queued &Entry);
  void emit(Level Severity, llvm::StringRef Check, clang::SourceLocation Where,
            llvm::StringRef Message, clang::CharSourceRange Range = {},
            llvm::StringRef Replacement = {});

  clang::CompilerInstance &Compiler;
  const hiplift_settings &Settings;
  bool Retargets;
  const Pass &Role;
  Sources &Files;
  const Branches &Conditionals;
  std::deque<Queued> Queue;
  std::set<std::tuple<llvm::StringRef, clang::SourceLocation, clang::SourceLocation>> Seen;
  llvm::DenseMap<const Source *, size_t> Printed;
  unsigned ErrorCount = 0;
};

/// Reports a problem that is the plugin's own, and not the program's.
void reportProblem(clang::CompilerInstance &Compiler, const llvm::Twine &Message,
                   clang::DiagnosticsEngine::Level Severity = clang::DiagnosticsEngine::Error);

} // namespace hiplift

#endif
