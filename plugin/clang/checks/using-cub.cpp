// One of CUB's warp names that `using namespace cub` in another file makes visible. The engine sees
// one file at a time, so it left the name alone, and it now means hipCUB's, which spans the wave.
#include "checks/check.h"

#include "clang/AST/DeclTemplate.h"

using namespace clang;

namespace hiplift {
namespace {

// Returns the class that `S` constructs, or the function that it names without a scope.
const NamedDecl *findUsedName(const Stmt &S) {
  if (const auto *Reference = dyn_cast<DeclRefExpr>(&S))
    return Reference->hasQualifier() ? nullptr : dyn_cast<FunctionDecl>(Reference->getDecl());
  if (const auto *Member = dyn_cast<MemberExpr>(&S);
      Member && Member->getMemberDecl()->getIdentifier() &&
      Member->getMemberDecl()->getName().contains("WarpStriped"))
    return dyn_cast<CXXRecordDecl>(Member->getMemberDecl()->getDeclContext());
  const auto *Construction = dyn_cast<CXXConstructExpr>(&S);
  const auto *Class =
      Construction
          ? dyn_cast<ClassTemplateSpecializationDecl>(Construction->getConstructor()->getParent())
          : nullptr;
  if (!Class || !Class->getName().starts_with("Warp"))
    return nullptr;
  const auto Parameters = Class->getSpecializedTemplate()->getTemplateParameters()->asArray();
  for (auto [Parameter, Argument] : llvm::zip(Parameters, Class->getTemplateArgs().asArray()))
    if (Parameter->getName() == "LOGICAL_WARP_THREADS" && Argument.getAsIntegral() > 32)
      return Class;
  return nullptr;
}

class UsingCub final : public Check {
public:
  using Check::Check;

private:
  void visitDecl(const Decl &D) override {
    if (const auto *Directive = dyn_cast<UsingDirectiveDecl>(&D);
        Directive && Context.Gpu.starts_with("gfx9") && !Context.Options.native_warps &&
        Context.writtenName(Directive->getIdentLocation()) == "cub")
      Cub = Directive->getNominatedNamespace();
  }

  void visitStmt(const Stmt &S) override {
    const NamedDecl *Used = Cub ? findUsedName(S) : nullptr;
    if (!Used || !Used->getIdentifier() || !Cub->Encloses(Used->getDeclContext()))
      return;
    const auto Row = Context.lookUp("cub::" + Used->getName());
    if (!Row || !Row->target || !StringRef(Row->target).starts_with("hiplift"))
      return;
    Context
        .report("using-cub", S.getBeginLoc(),
                "'" + Used->getName() + "' spans 64 lanes on " + Context.Gpu +
                    "; write 'cub::" + Used->getName() + "' to keep warps of 32")
        .perGpu()
        .block();
  }

  const NamespaceDecl *Cub = nullptr;
};

} // namespace

DEFINE_CHECK(UsingCub)

} // namespace hiplift
