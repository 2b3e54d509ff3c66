// Groups of any lanes of one warp.
#ifndef HIPLIFT_GROUPS_COALESCED_H
#define HIPLIFT_GROUPS_COALESCED_H
#ifdef __HIP__

#include <hiplift/groups/group.h>

extern "C++" {
namespace hiplift {

// The votes and matches of a group within a warp. `Group::to_ranks` turns a mask of lanes into a
// mask of ranks.
template <class Group> class voting_group : public hiplift_groups::thread_group {
public:
  static HIPLIFT_LANE_FUNCTION void sync() { hiplift_syncwarp(); }
  HIPLIFT_LANE_FUNCTION int any(int vote) const { return hiplift_any_sync(members(), vote); }
  HIPLIFT_LANE_FUNCTION int all(int vote) const { return hiplift_all_sync(members(), vote); }
  HIPLIFT_LANE_FUNCTION unsigned ballot(int vote) const {
    return ranks(hiplift_ballot_sync(members(), vote));
  }
  template <class Type> HIPLIFT_LANE_FUNCTION unsigned match_any(Type value) const {
    return ranks(hiplift_match_any_sync(members(), value));
  }
  template <class Type> HIPLIFT_LANE_FUNCTION unsigned match_all(Type value, int &all_equal) const {
    return ranks(hiplift_match_all_sync(members(), value, &all_equal));
  }

protected:
  HIPLIFT_LANE_FUNCTION explicit voting_group(unsigned members)
      : thread_group(group_kind::lanes, members) {}

private:
  HIPLIFT_LANE_FUNCTION unsigned ranks(unsigned lanes) const {
    return static_cast<const Group *>(this)->to_ranks(lanes);
  }
};

} // namespace hiplift

namespace hiplift_groups {

class coalesced_group : public hiplift::voting_group<coalesced_group> {
public:
  HIPLIFT_LANE_FUNCTION explicit coalesced_group(unsigned members, unsigned meta_rank = 0,
                                                 unsigned meta_size = 1)
      : voting_group(members), meta_rank_(meta_rank), meta_size_(meta_size) {}

  HIPLIFT_LANE_FUNCTION unsigned num_threads() const { return __builtin_popcount(members()); }
  HIPLIFT_LANE_FUNCTION unsigned size() const { return num_threads(); }
  HIPLIFT_LANE_FUNCTION unsigned thread_rank() const { return hiplift::rank_among(members()); }
  HIPLIFT_LANE_FUNCTION unsigned meta_group_rank() const { return meta_rank_; }
  HIPLIFT_LANE_FUNCTION unsigned meta_group_size() const { return meta_size_; }

  template <class Type> HIPLIFT_LANE_FUNCTION Type shfl(const Type &value, int rank) const {
    const unsigned source =
        rank ? hiplift::nth_lane(members(), rank & 31) : hiplift::lowest_lane(members());
    return hiplift::read_lane(value, source);
  }
  template <class Type>
  HIPLIFT_LANE_FUNCTION Type shfl_up(const Type &value, unsigned delta) const {
    return shfl(value, thread_rank() - (delta <= thread_rank() ? delta : 0));
  }
  template <class Type>
  HIPLIFT_LANE_FUNCTION Type shfl_down(const Type &value, unsigned delta) const {
    return shfl(value, thread_rank() + (delta < size() - thread_rank() ? delta : 0));
  }

private:
  friend voting_group;

  HIPLIFT_LANE_FUNCTION unsigned to_ranks(unsigned lanes) const {
    if (members() == ~0U)
      return lanes;
    unsigned ranks = 0;
    for (; lanes; lanes &= lanes - 1)
      ranks |= 1U << __builtin_popcount(members() & ~lanes & (lanes - 1));
    return ranks;
  }

  unsigned meta_rank_, meta_size_;
};

HIPLIFT_LANE_FUNCTION coalesced_group coalesced_threads() {
  return coalesced_group(hiplift_activemask());
}

} // namespace hiplift_groups
}

#endif
#endif
