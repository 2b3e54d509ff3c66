#include "origins.h"

#include "support/includes.h"
#include "support/paths.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace hiplift {
namespace {

bool hasFile(StringRef Folder, const Twine &Name) { return sys::fs::exists(Folder + "/" + Name); }

// ROCm may share /usr/include with everything else, so its folders are known by name. Spack gives
// each library a prefix of its own.
bool isRocmFolder(StringRef Path) {
  static constexpr llvm::StringLiteral Beginnings[] = {
      "hip", "roc", "miopen", "rccl", "hsa", "amd", "ck", "half", "origami", "migraphx"};
  static constexpr llvm::StringLiteral Libraries[] = {
      "hipblas", "hipblaslt", "hipcub", "hipfft",  "hiprand", "hipsolver", "hipsparse", "miopen",
      "rccl",    "rocblas",   "rocfft", "rocprim", "rocrand", "rocsolver", "rocsparse", "rocwmma"};
  StringRef Name = sys::path::filename(Path);
  if (Name == "thrust")
    return hasFile(Path, "system/hip");
  if (is_contained(Libraries, Name) && (hasFile(Path, Name + ".h") || hasFile(Path, Name + ".hpp")))
    return true;
  return any_of(Beginnings, [&](StringRef Start) { return Name.starts_with(Start); }) &&
         hasFile(sys::path::parent_path(Path), "hip/hip_version.h");
}

// These are also installed on their own, or copied into projects.
bool isNvidiaLibraryFolder(StringRef Path) {
  static constexpr std::pair<llvm::StringLiteral, llvm::StringLiteral> Markers[] = {
      {"thrust", "system/cuda/config.h"},
      {"cub", "util_arch.cuh"},
      {"cuda", "std/version"},
      {"nvtx3", "nvtxDetail"}};
  return any_of(Markers, [&](const auto &Marker) {
    return sys::path::filename(Path) == Marker.first && hasFile(Path, Marker.second);
  });
}

bool opensWithNvidiaNotice(const Twine &Path) {
  constexpr size_t NoticeLength = 512;
  auto Head = MemoryBuffer::getFileSlice(Path, NoticeLength, 0, /*IsVolatile=*/true);
  return Head && (*Head)->getBuffer().contains("NVIDIA");
}

} // namespace

std::string resolvePath(StringRef Path) {
  std::unique_ptr<char, decltype(&free)> Real(hiplift_resolve_path(Path.str().c_str()), free);
  return Real ? Real.get() : Path.str();
}

Origins::Origins(const clang::HeaderSearchOptions &Search, StringRef Prefix,
                 const hiplift_options &Options)
    : Prefix(Prefix), Options(Options) {
  for (const auto &Entry : Search.UserEntries) {
    if (Entry.Group == clang::frontend::ExternCSystem)
      declareFolder(Entry.Path, Origin::System);
    else if (Entry.Group != clang::frontend::Angled &&
             StringRef(Entry.Path).contains("/include/") &&
             StringRef(Entry.Path).contains("/c++/") &&
             (hasFile(Entry.Path, "cstddef") || hasFile(Entry.Path, "bits/c++config.h")))
      declareFolder(Entry.Path, Origin::Toolchain);
  }
  declareFolder(Search.ResourceDir + "/include", Origin::Toolchain);
  declareFolder(this->Prefix + "/include/hiplift", Origin::Toolchain);
  declareFolder(this->Prefix + "/share/hiplift", Origin::Toolchain);
}

void Origins::declareFolder(StringRef Path, Origin From) { Declared[resolvePath(Path)] = From; }

const Origins::Folder &Origins::findFolder(StringRef Path) {
  const Folder *&Found = SpeltFolders[Path];
  if (!Found)
    Found = &findRealFolder(resolvePath(Path.empty() ? "." : Path));
  return *Found;
}

const Origins::Folder &Origins::findRealFolder(StringRef Path) {
  if (auto Known = RealFolders.find(Path); Known != RealFolders.end())
    return Known->second;
  StringRef Parent = sys::path::parent_path(Path);
  Folder Result = Parent.empty() ? Folder{Origin::Program, "", 0} : findRealFolder(Parent);
  Result.Path = Path;
  if (auto Entry = Declared.find(Path); Entry != Declared.end())
    Result = {Entry->second, Path.str(), 0};
  else if (isRocmFolder(Path))
    Result = {Origin::Toolchain, Path.str(), 0};
  else if (Result.From != Origin::Toolchain && isNvidiaLibraryFolder(Path))
    Result.From = Origin::Cuda;
  if (hasFile(Path, "cuda_runtime_api.h") && hiplift_is_toolkit_folder(Result.Path.c_str()))
    Result.ToolkitLength = Path.size();
  return RealFolders.try_emplace(Path, std::move(Result)).first->second;
}

// A toolkit may share its folder too, with Debian's packages or with conda's.
bool Origins::isCudaHeader(const Folder &Parent, StringRef Name) const {
  std::string Path = Parent.Path + "/" + Name.str();
  hiplift_mapping Mapping;
  if (Parent.ToolkitLength)
    return hiplift_lookup(Path.c_str() + Parent.ToolkitLength + 1, &Options, &Mapping) ||
           opensWithNvidiaNotice(Path);
  if (Parent.From != Origin::Program || !Name.ends_with(".h"))
    return false;
  const char *Folders[] = {Parent.Path.c_str()};
  hiplift_include_search Search = {};
  Search.folders = Folders;
  Search.folder_count = 1;
  return hiplift_lookup(Name.str().c_str(), &Options, &Mapping) &&
         !hiplift_is_project_header(&Search, Name.str().c_str(), /*angled=*/true);
}

// An export holds copies of hiplift's headers, and may be on the include path.
bool Origins::isHelperCopy(StringRef Path) const {
  size_t Start = Path.rfind("/hiplift/");
  return Start != StringRef::npos && sys::fs::exists(Prefix + "/include" + Path.substr(Start));
}

Origin Origins::classify(StringRef Path) {
  const Folder &Parent = findFolder(sys::path::parent_path(Path));
  StringRef Name = sys::path::filename(Path);
  if (isCudaHeader(Parent, Name))
    return Origin::Cuda;
  if (Parent.From == Origin::Program && isHelperCopy(Parent.Path + "/" + Name.str()))
    return Origin::Toolchain;
  return Parent.From;
}

} // namespace hiplift
