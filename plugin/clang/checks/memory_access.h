// The accesses through which threads can tell each other something.
#ifndef HIPLIFT_CLANG_CHECKS_MEMORY_ACCESS_H
#define HIPLIFT_CLANG_CHECKS_MEMORY_ACCESS_H

#include "checks/device_code.h"

namespace hiplift {

struct MemoryAccess {
  /// The variable that holds the memory or points to it, seen through local pointers.
  const clang::VarDecl *Base;
  /// Where it goes, as stripIndirection() leaves it.
  const clang::Expr *Place;
  bool Reads, Writes;
  /// It can see another thread's write in a loop, and changes nothing until it has.
  bool Polls;
  /// It is the compare-and-swap or exchange that takes a lock.
  bool Locks;

  bool isShared() const { return Base->hasAttr<clang::CUDASharedAttr>(); }
};

/// Returns the access that `S` itself makes, unless it is to a thread's own variable.
std::optional<MemoryAccess> asMemoryAccess(const clang::Stmt &S, const CheckContext &Context);

/// Returns the variable that the pointer or lvalue `E` leads into, or null if it is a thread's own.
const clang::VarDecl *findMemoryBase(const clang::Expr *E);

/// Removes casts, `*` and `&`, so that `*(volatile int *)&flag` and `&flag` name one place.
const clang::Expr *stripIndirection(const clang::Expr *E);

/// Says whether two expressions are written alike.
bool areAlike(const clang::Expr *A, const clang::Expr *B, const clang::ASTContext &AST);

} // namespace hiplift

#endif
