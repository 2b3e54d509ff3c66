// What a kernel can reach, and so what the back end is given. It is built only as it is asked.
#ifndef HIPLIFT_CLANG_CHECKS_CALL_GRAPH_H
#define HIPLIFT_CLANG_CHECKS_CALL_GRAPH_H

#include "clang/AST/Decl.h"
#include "llvm/ADT/SetVector.h"

#include <map>

namespace hiplift {

class CallGraph {
public:
  /// Definitions of functions, and variables that are not local to a call.
  using Declarations = llvm::SetVector<const clang::ValueDecl *>;

  CallGraph(clang::ASTContext &AST, llvm::ArrayRef<const clang::Decl *> TopLevel)
      : AST(AST), TopLevel(TopLevel) {}

  /// Returns `Start` and all that it uses, directly or not.
  Declarations findReachable(const clang::FunctionDecl &Start);
  /// Says whether a kernel or a device variable reaches `Function`.
  bool isEmitted(const clang::FunctionDecl &Function);
  /// Says whether an emitted call or `asm` statement is spelt over the characters of `Text`.
  bool emitsText(clang::SourceRange Text);

private:
  struct Node {
    Declarations Uses;
    std::vector<const clang::Stmt *> CallsAndAssembly;
  };

  const Node &findNode(const clang::ValueDecl &D);
  void addRoots(const clang::Decl &D);
  void addReachable(Declarations &Found);
  const Declarations &findEmitted();

  clang::ASTContext &AST;
  llvm::ArrayRef<const clang::Decl *> TopLevel;
  std::map<const clang::ValueDecl *, Node> Nodes;
  Declarations Emitted;
};

} // namespace hiplift

#endif
