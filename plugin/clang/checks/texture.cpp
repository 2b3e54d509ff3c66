// A texture or surface access, on a GPU that has no hardware for them.
#include "checks/check.h"

using namespace clang;

namespace hiplift {
namespace {

bool isImageAccess(StringRef Name) {
  if (!Name.consume_front("tex") && !Name.consume_front("surf"))
    return false;
  return Name.starts_with("1D") || Name.starts_with("2D") || Name.starts_with("3D") ||
         Name.starts_with("Cubemap");
}

class Texture final : public Check {
public:
  using Check::Check;

private:
  void visitStmt(const Stmt &S) override {
    const NamedDecl *Callee = findNamedFunction(S);
    if (HasReported || !Callee || !Callee->getIdentifier() || !isImageAccess(Callee->getName()) ||
        Context.isUserCode(Callee->getLocation()))
      return;
    // ROCm's headers know which GPUs these are.
    if (Context.Retargets &&
        (Context.Gpu.empty() || !Context.PP.isMacroDefined("__HIP_NO_IMAGE_SUPPORT")))
      return;
    // The remedy is one for the whole program, so the first access is enough.
    HasReported = true;
    std::string Gpus = Context.Retargets ? Context.Gpu.str() + " lacks" : "gfx942 and gfx950 lack";
    Context
        .report("texture", S.getBeginLoc(),
                "'" + Callee->getName() + "' needs texture hardware, which " + Gpus +
                    "; read and write the memory through a pointer")
        .highlight(S.getSourceRange())
        .perGpu()
        .Blocks = Context.AST.getDiagnostics().hasErrorOccurred();
  }

  bool HasReported = false;
};

} // namespace

DEFINE_CHECK(Texture)

} // namespace hiplift
