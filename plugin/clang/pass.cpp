#include "pass.h"

#include "clang/Basic/TargetInfo.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/StringSaver.h"

#include <unistd.h>

using namespace llvm;

namespace hiplift {
namespace {

using Arguments = SmallVector<const char *, 0>;

Arguments readArguments(const Twine &Process, StringSaver &Saver) {
  Arguments Result;
  if (auto Text = MemoryBuffer::getFileAsStream(Process + "/cmdline"))
    for (StringRef Argument : split((*Text)->getBuffer(), '\0'))
      Result.push_back(Saver.save(Argument).begin());
  cl::ExpandResponseFiles(Saver, cl::TokenizeGNUCommandLine, Result);
  return Result;
}

// A pass's own arguments are the same with and without a host pass; only the driver's tell. The
// driver is this process if it runs one job, and there is none if the user ran `clang -cc1`.
Arguments readDriverArguments(StringSaver &Saver) {
  Arguments Own = readArguments("/proc/self", Saver);
  if (Own.size() < 2 || StringRef(Own[1]) != "-cc1")
    return Own;
  std::string Parent = "/proc/" + std::to_string(getppid());
  if (!sys::fs::equivalent("/proc/self/exe", Parent + "/exe"))
    return {};
  return readArguments(Parent, Saver);
}

bool hasHostPass(const Arguments &Driver) {
  for (StringRef Argument : reverse(Driver))
    if (Argument.consume_front("--cuda-") || Argument.consume_front("--offload-")) {
      if (Argument == "device-only")
        return false;
      if (Argument == "host-device" || Argument == "compile-host-device")
        return true;
    }
  return !Driver.empty();
}

// The driver takes the GPUs in the order of their names.
bool isFirstGpu(const Arguments &Driver, StringRef Gpu) {
  for (StringRef Argument : Driver)
    if (Argument.consume_front("--offload-arch=") || Argument.consume_front("--cuda-gpu-arch="))
      for (StringRef Other : split(Argument, ','))
        if (Other != "native" && Other.split(':').first < Gpu)
          return false;
  return true;
}

} // namespace

Pass::Pass(const clang::CompilerInstance &Compiler)
    : IsDevice(Compiler.getLangOpts().CUDAIsDevice) {
  if (!IsDevice)
    return;
  StringRef Processor = Compiler.getTargetOpts().CPU;
  if (Compiler.getTarget().getTriple().isAMDGCN())
    Gpu = Processor;
  BumpPtrAllocator Allocator;
  StringSaver Saver(Allocator);
  Arguments Driver = readDriverArguments(Saver);
  if (hasHostPass(Driver)) {
    // The host's pass waits for the GPUs' output, so it is the last unless there is none.
    Leads = false;
    FollowsLeader = Compiler.getLangOpts().HIP &&
                    Compiler.getFrontendOpts().ProgramAction == clang::frontend::ParseSyntaxOnly;
  } else {
    Leads = isFirstGpu(Driver, Processor);
    FollowsLeader = !Leads;
  }
}

} // namespace hiplift
