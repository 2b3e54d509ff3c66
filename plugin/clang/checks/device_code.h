// Small questions about device code, shared by the checks that concern warps.
#ifndef HIPLIFT_CLANG_CHECKS_DEVICE_CODE_H
#define HIPLIFT_CLANG_CHECKS_DEVICE_CODE_H

#include "checks/check.h"

namespace hiplift {

/// Returns `D` if it is the definition of a function that a GPU may run, and not of a template.
const clang::FunctionDecl *asDeviceDefinition(const clang::Decl *D);

/// Says whether `Test` holds for `Root` or for any statement in it.
bool anyPart(const clang::Stmt *Root, llvm::function_ref<bool(const clang::Stmt &)> Test);

/// Returns the name of the library function that `S` calls, or "" for anything else.
llvm::StringRef libraryCallee(const clang::Stmt &S, const CheckContext &Context);

/// Returns the variable that `E` names, under parentheses and implicit conversions, or null.
const clang::VarDecl *asVariable(const clang::Expr *E);

std::optional<int64_t> constantOf(const clang::Expr *E, const clang::ASTContext &AST);

/// Returns "x", "y" or "z" if `S` is that member of `threadIdx`, or else "".
llvm::StringRef threadIndexAxis(const clang::Stmt &S);

/// Says whether `Name` is a warp intrinsic whose first argument is a mask of lanes.
bool takesLaneMask(llvm::StringRef Name);

/// Says whether `E` is a mask that the hardware made, or an `auto` variable that holds one.
bool isBallot(const clang::Expr *E, const CheckContext &Context);

/// Says whether `Type` is an integer too narrow for a bit for each of 64 lanes.
bool isNarrowMask(clang::QualType Type, const CheckContext &Context);

/// Says whether `E` comes from a macro that has another definition in its file, as one does whose
/// value depends on the platform. An NVIDIA compile sees only the narrow one.
bool mayDependOnPlatform(const clang::Expr &E, const CheckContext &Context);

} // namespace hiplift

#endif
