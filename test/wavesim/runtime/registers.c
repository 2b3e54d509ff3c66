// The AMDGPU intrinsics that tell a lane where and when it runs.
#include "wavesim.h"

unsigned sim_workitem_id_x(void) { return self->thread.x; }
unsigned sim_workitem_id_y(void) { return self->thread.y; }
unsigned sim_workitem_id_z(void) { return self->thread.z; }
unsigned sim_workgroup_id_x(void) { return self->block.x; }
unsigned sim_workgroup_id_y(void) { return self->block.y; }
unsigned sim_workgroup_id_z(void) { return self->block.z; }
unsigned sim_wavefrontsize(void) { return wave_size(); }
int sim_grid_is_valid(void) { return current_launch->cooperative; }

static uint64_t lanes_below(void) { return (1ULL << self->index) - 1; }

unsigned sim_mbcnt_lo(uint32_t mask, unsigned base) {
  return base + __builtin_popcountll(mask & lanes_below());
}

unsigned sim_mbcnt_hi(uint32_t mask, unsigned base) {
  return base + __builtin_popcountll(mask & lanes_below() >> 32);
}

// The hidden kernel arguments of code object version 5, of which only the sizes are set.
const void *sim_implicitarg_ptr(void) {
  static _Alignas(16) struct {
    dim3 block_count;
    uint16_t block_size[3];
    char others[238];
  } hidden;
  hidden.block_count = current_launch->grid;
  hidden.block_size[0] = (uint16_t)current_launch->block.x;
  hidden.block_size[1] = (uint16_t)current_launch->block.y;
  hidden.block_size[2] = (uint16_t)current_launch->block.z;
  return &hidden;
}

// The start of HSA's dispatch packet.
const void *sim_dispatch_ptr(void) {
  static _Alignas(16) struct packet {
    uint16_t header, setup, block_size[4];
    dim3 thread_count;
  } packet;
  const dim3 block = current_launch->block, grid = current_launch->grid;
  packet = (struct packet){.block_size = {block.x, block.y, block.z},
                           .thread_count = {grid.x * block.x, grid.y * block.y, grid.z * block.z}};
  return &packet;
}

bool sim_is_private(const char *address) { return is_on_own_stack(address); }

bool sim_is_shared(const char *address) {
  const range *lds = current_launch->lds;
  return (address >= lds[0].begin && address < lds[0].end) ||
         (address >= lds[1].begin && address < lds[1].end);
}

uint64_t sim_s_memtime(void) { return __builtin_ia32_rdtsc(); }
uint64_t sim_s_memrealtime(void) { return sim_s_memtime(); }
void sim_s_sleep(void) {}
void sim_s_waitcnt(void) {}
