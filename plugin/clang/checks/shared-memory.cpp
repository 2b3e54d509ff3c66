// A kernel whose static shared memory, its callees' included, is more than a block can have.
#include "checks/check.h"

using namespace clang;

namespace hiplift {
namespace {

constexpr int64_t KiB = 1024;

int64_t findLimit(StringRef Gpu) {
  if (Gpu == "gfx950")
    return 160 * KiB;
  return Gpu.starts_with("gfx125") ? 320 * KiB : 64 * KiB;
}

class SharedMemory final : public Check {
public:
  using Check::Check;

private:
  void visitDecl(const Decl &D) override {
    if (const auto *Variable = dyn_cast<VarDecl>(&D))
      DeclaredBytes += sizeOf(*Variable);
    const auto *Kernel = dyn_cast<FunctionDecl>(&D);
    if (Kernel && Kernel->hasAttr<CUDAGlobalAttr>() && Kernel->doesThisDeclarationHaveABody() &&
        !Kernel->isTemplated() && !Kernel->isInvalidDecl())
      Kernels.push_back(Kernel);
  }

  // Most programs declare too little for any kernel to pass the limit, and need no call graph.
  void finish() override {
    if ((Context.Retargets && Context.Gpu.empty()) || DeclaredBytes <= findLimit(Context.Gpu))
      return;
    for (const FunctionDecl *Kernel : Kernels)
      check(*Kernel);
  }

  int64_t sizeOf(const VarDecl &Variable) const {
    QualType Type = Variable.getType();
    if (!Variable.hasAttr<CUDASharedAttr>() || Variable.isInvalidDecl() ||
        Type->isDependentType() || Type->isUndeducedType() || Type->isIncompleteType())
      return 0;
    return Context.AST.getTypeSizeInChars(Type).getQuantity();
  }

  void check(const FunctionDecl &Kernel) {
    int64_t Total = 0, Limit = findLimit(Context.Gpu);
    const VarDecl *Largest = nullptr;
    for (const ValueDecl *Used : Context.calls().findReachable(Kernel))
      if (const auto *Variable = dyn_cast<VarDecl>(Used)) {
        Total += sizeOf(*Variable);
        if (!Largest || sizeOf(*Variable) > sizeOf(*Largest))
          Largest = Variable;
      }
    if (!Largest || Total <= Limit)
      return;
    std::string Gpus = Context.Retargets ? Context.Gpu.str() + " has" : "most AMD GPUs have";
    Context
        .report("shared-memory", Kernel.getLocation(),
                "'" + Kernel.getNameAsString() + "' uses " + Twine(Total) +
                    " bytes of static shared memory, and " + Gpus + " " + Twine(Limit) +
                    " for a block; use smaller tiles")
        .note(Largest->getLocation(),
              "'" + Largest->getNameAsString() + "' takes " + Twine(sizeOf(*Largest)) + " bytes")
        .perGpu()
        .block();
  }

  std::vector<const FunctionDecl *> Kernels;
  int64_t DeclaredBytes = 0;
};

} // namespace

DEFINE_CHECK(SharedMemory)

} // namespace hiplift
