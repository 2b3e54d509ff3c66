// Copies that a group shares. Each thread has finished its part when it returns, so to wait for a
// copy is to wait for the group.
#ifndef HIPLIFT_GROUPS_MEMCPY_ASYNC_H
#define HIPLIFT_GROUPS_MEMCPY_ASYNC_H
#ifdef __HIP__

#include <hiplift/groups.h>

extern "C++" {
namespace hiplift {

// Neighbouring threads copy neighbouring pieces.
template <size_t Alignment, class Group>
HIPLIFT_LANE_FUNCTION void copy_in_group(const Group &group, void *to, const void *from,
                                         size_t size) {
  constexpr size_t piece = Alignment < 16 ? Alignment : 16;
  char *target = static_cast<char *>(__builtin_assume_aligned(to, piece));
  const char *source = static_cast<const char *>(__builtin_assume_aligned(from, piece));
  const size_t whole = size - size % piece;
  for (size_t i = group.thread_rank() * piece; i < whole; i += group.size() * piece)
    __builtin_memcpy(target + i, source + i, piece);
  for (size_t i = whole + group.thread_rank(); i < size; i += group.size())
    target[i] = source[i];
}

} // namespace hiplift

namespace hiplift_groups {

template <class Group>
HIPLIFT_LANE_FUNCTION void memcpy_async(const Group &group, void *to, const void *from,
                                        size_t size) {
  hiplift::copy_in_group<1>(group, to, from, size);
}

template <class Group, class Type, size_t Alignment = alignof(Type)>
HIPLIFT_LANE_FUNCTION void memcpy_async(const Group &group, Type *to, const Type *from,
                                        size_t size) {
  hiplift::copy_in_group<Alignment>(group, to, from, size);
}

// This form counts elements, not bytes.
template <class Group, class Type>
HIPLIFT_LANE_FUNCTION void memcpy_async(const Group &group, Type *to, size_t room, const Type *from,
                                        size_t count) {
  hiplift::copy_in_group<alignof(Type)>(group, to, from,
                                        (room < count ? room : count) * sizeof(Type));
}

template <class Group> HIPLIFT_LANE_FUNCTION void wait(const Group &group) { group.sync(); }

template <unsigned Stage, class Group> HIPLIFT_LANE_FUNCTION void wait_prior(const Group &group) {
  group.sync();
}

} // namespace hiplift_groups
}

#endif
#endif
