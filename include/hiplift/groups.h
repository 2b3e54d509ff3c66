// CUDA's cooperative groups, with warps of 32 lanes on any wave size. The namespace differs from
// that of HIP's own, which a branch written for HIP can still use.
#ifndef HIPLIFT_GROUPS_H
#define HIPLIFT_GROUPS_H

#include <hiplift/groups/group.h>
#include <hiplift/groups/invoke.h>
#include <hiplift/groups/partition.h>

#endif
