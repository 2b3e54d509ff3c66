// Device code that needs another file's, in a compile that links each file's device code alone.
#include "checks/check.h"

using namespace clang;

namespace hiplift {
namespace {

bool lacksDefinition(const ValueDecl &D) {
  if (!D.hasAttr<CUDADeviceAttr>() && !D.hasAttr<CUDAConstantAttr>())
    return false;
  // The device libraries define reserved names.
  if (D.isImplicit() || D.hasAttr<AsmLabelAttr>() ||
      (D.getIdentifier() && D.getName().starts_with("__")))
    return false;
  if (const auto *Function = dyn_cast<FunctionDecl>(&D))
    return !Function->isDefined() && !Function->isDefaulted() && !Function->isPureVirtual();
  const auto *Variable = dyn_cast<VarDecl>(&D);
  return Variable && Variable->hasExternalStorage() && !Variable->hasAttr<CUDASharedAttr>() &&
         !Variable->hasDefinition();
}

class SeparateCompilation final : public Check {
public:
  using Check::Check;

private:
  struct Use {
    const ValueDecl *Used;
    const FunctionDecl *User; ///< Null in a variable's initialiser.
    SourceLocation At;
  };

  void visitDecl(const Decl &D) override {
    if (isa<VarDecl>(D) && !Context.function())
      IsInDeviceVariable = D.hasAttr<CUDADeviceAttr>();
  }

  void visitStmt(const Stmt &S) override {
    const ValueDecl *Used = nullptr;
    if (const auto *Name = dyn_cast<DeclRefExpr>(&S); Name && !Name->isNonOdrUse())
      Used = Name->getDecl();
    else if (const auto *Member = dyn_cast<MemberExpr>(&S); Member && !Member->isNonOdrUse())
      Used = Member->getMemberDecl();
    if (Used && (Context.function() || IsInDeviceVariable) && lacksDefinition(*Used) &&
        Context.isUserCode(Used->getCanonicalDecl()->getLocation()))
      Uses.push_back({Used, Context.function(), cast<Expr>(S).getExprLoc()});
  }

  // After an error, templates may not have been instantiated.
  void finish() override {
    if (Context.AST.getLangOpts().GPURelocatableDeviceCode ||
        Context.AST.getDiagnostics().hasErrorOccurred())
      return;
    // One flag mends all, so the first use is enough.
    auto First = llvm::find_if(
        Uses, [&](const Use &Each) { return !Each.User || Context.calls().isEmitted(*Each.User); });
    if (First == Uses.end())
      return;
    Finding &Found =
        Context.report("separate-compilation", First->At,
                       "device code uses '" + First->Used->getNameAsString() +
                           "', which this file does not define; compile and link with -fgpu-rdc, "
                           "or with hiplift-nvcc -dc");
    // The device code fails to link before the host's pass, which would report this, can run.
    if (!Context.Gpu.empty())
      Found.block();
  }

  std::vector<Use> Uses;
  bool IsInDeviceVariable = false;
};

} // namespace

DEFINE_CHECK(SeparateCompilation)

} // namespace hiplift
