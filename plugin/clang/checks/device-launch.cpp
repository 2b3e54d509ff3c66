// A kernel launch in device code. AMD GPUs have no dynamic parallelism.
#include "checks/check.h"

using namespace clang;

namespace hiplift {
namespace {

bool isDeviceOnly(const FunctionDecl &Function) {
  return Function.hasAttr<CUDAGlobalAttr>() ||
         (Function.hasAttr<CUDADeviceAttr>() && !Function.hasAttr<CUDAHostAttr>());
}

class DeviceLaunch final : public Check {
public:
  using Check::Check;

private:
  // Clang refuses such a launch and leaves it out of the AST, so this looks for its chevrons. The
  // engine has seen those that no macro hides.
  void visitDecl(const Decl &D) override {
    const auto *Function = dyn_cast<FunctionDecl>(&D);
    if (!Function || !isDeviceOnly(*Function) || !Function->doesThisDeclarationHaveABody() ||
        !Function->getBody() || Function->getBody()->getSourceRange().isInvalid())
      return;
    BeforeThanCompare<SourceLocation> IsBefore(Context.AST.getSourceManager());
    ArrayRef<SourceLocation> Launches = Context.Parsed.Launches;
    SourceRange Body = Function->getBody()->getSourceRange();
    for (const auto *At = llvm::lower_bound(Launches, Body.getBegin(), IsBefore);
         At != Launches.end() && IsBefore(*At, Body.getEnd()); ++At)
      if (!Context.isReportedByEngine("device-launch", *At))
        Context
            .report("device-launch", *At,
                    "device code launches a kernel, which AMD GPUs cannot do; launch it from the "
                    "host")
            .block();
  }
};

} // namespace

DEFINE_CHECK(DeviceLaunch)

} // namespace hiplift
