// libcu++'s `atomic` and `atomic_ref`, for values of up to eight bytes.
#ifndef HIPLIFT_LIBCUDACXX_ATOMIC_H
#define HIPLIFT_LIBCUDACXX_ATOMIC_H

#ifdef __cplusplus
extern "C++" {
#include <cstddef>
#include <hiplift/libcudacxx/std.h>
#include <type_traits>

namespace cuda {

// In libcu++'s order, from the widest.
enum thread_scope {
  thread_scope_system,
  thread_scope_device,
  thread_scope_block,
  thread_scope_thread = 10
};

namespace std {
// They have the values of the compiler's __ATOMIC macros.
enum class memory_order { relaxed, consume, acquire, release, acq_rel, seq_cst };
constexpr memory_order memory_order_relaxed = memory_order::relaxed;
constexpr memory_order memory_order_consume = memory_order::consume;
constexpr memory_order memory_order_acquire = memory_order::acquire;
constexpr memory_order memory_order_release = memory_order::release;
constexpr memory_order memory_order_acq_rel = memory_order::acq_rel;
constexpr memory_order memory_order_seq_cst = memory_order::seq_cst;
} // namespace std

using std::memory_order;
using std::memory_order_acq_rel;
using std::memory_order_acquire;
using std::memory_order_consume;
using std::memory_order_relaxed;
using std::memory_order_release;
using std::memory_order_seq_cst;

} // namespace cuda

// A host compiler has no scopes, and its atomics reach the whole system.
#ifdef __HIP__
#define HIPLIFT_SCOPED(scoped, plain, ...) __hip_atomic_##scoped(__VA_ARGS__, hip_scope)
#else
#define HIPLIFT_SCOPED(scoped, plain, ...) __atomic_##plain(__VA_ARGS__)
#endif

namespace hiplift {

// `Storage` has the value's address. The operations are const, as a reference's are.
template <class Value, cuda::thread_scope Scope, class Storage> class atomic_operations {
  typedef cuda::memory_order order;
  typedef
      typename std::conditional<std::is_pointer<Value>::value, std::ptrdiff_t, Value>::type step;

public:
  typedef Value value_type;
  static constexpr bool is_always_lock_free = true;
  HIPLIFT_ANYWHERE bool is_lock_free() const { return true; }

  HIPLIFT_ANYWHERE Value load(order how = order::seq_cst) const {
    return bit_cast<Value>(HIPLIFT_SCOPED(load, load_n, word(), int(how)));
  }
  HIPLIFT_ANYWHERE operator Value() const { return load(); }

  HIPLIFT_ANYWHERE void store(Value value, order how = order::seq_cst) const {
    HIPLIFT_SCOPED(store, store_n, word(), bits_of(value), int(how));
  }

  HIPLIFT_ANYWHERE Value exchange(Value value, order how = order::seq_cst) const {
    return bit_cast<Value>(HIPLIFT_SCOPED(exchange, exchange_n, word(), bits_of(value), int(how)));
  }

  HIPLIFT_ANYWHERE bool compare_exchange_strong(Value &expected, Value value, order success,
                                                order failure) const {
    bits_type<Value> seen = bits_of(expected);
#ifdef __HIP__
    if (__hip_atomic_compare_exchange_strong(word(), &seen, bits_of(value), int(success),
                                             int(failure), hip_scope))
#else
    if (__atomic_compare_exchange_n(word(), &seen, bits_of(value), false, int(success),
                                    int(failure)))
#endif
      return true;
    expected = bit_cast<Value>(seen);
    return false;
  }
  HIPLIFT_ANYWHERE bool compare_exchange_strong(Value &expected, Value value,
                                                order how = order::seq_cst) const {
    return compare_exchange_strong(expected, value, how,
                                   how == order::acq_rel   ? order::acquire
                                   : how == order::release ? order::relaxed
                                                           : how);
  }
  template <class... Orders>
  HIPLIFT_ANYWHERE bool compare_exchange_weak(Value &expected, Value value, Orders... how) const {
    return compare_exchange_strong(expected, value, how...);
  }

// An integer has an instruction. Anything else is swapped in, which works in every kind of memory.
#define HIPLIFT_DEFINE_UPDATE(name, Operand, integer_update, next)                                 \
  HIPLIFT_ANYWHERE Value name(Operand operand, order how = order::seq_cst) const {                 \
    return name(operand, how, std::is_integral<Value>());                                          \
  }                                                                                                \
                                                                                                   \
private:                                                                                           \
  HIPLIFT_ANYWHERE Value name(Operand operand, order how, std::true_type) const {                  \
    return integer_update;                                                                         \
  }                                                                                                \
  HIPLIFT_ANYWHERE Value name(Operand operand, order how, std::false_type) const {                 \
    Value old = load(order::relaxed);                                                              \
    while (!compare_exchange_strong(old, next, how)) {                                             \
    }                                                                                              \
    return old;                                                                                    \
  }                                                                                                \
                                                                                                   \
public:
#define HIPLIFT_DEFINE_ARITHMETIC(name, symbol)                                                    \
  HIPLIFT_DEFINE_UPDATE(name, step, HIPLIFT_SCOPED(name, name, address(), operand, int(how)),      \
                        old symbol operand)                                                        \
  HIPLIFT_ANYWHERE Value operator symbol## = (step operand) const {                                \
    return name(operand) symbol operand;                                                           \
  }
#ifdef __HIP__
#define HIPLIFT_DEFINE_CHOICE(name, next)                                                          \
  HIPLIFT_DEFINE_UPDATE(name, Value, HIPLIFT_SCOPED(name, , address(), operand, int(how)), next)
#else
#define HIPLIFT_DEFINE_CHOICE(name, next)                                                          \
  HIPLIFT_DEFINE_UPDATE(name, Value, name(operand, how, std::false_type()), next)
#endif
  HIPLIFT_DEFINE_ARITHMETIC(fetch_add, +)
  HIPLIFT_DEFINE_ARITHMETIC(fetch_sub, -)
  HIPLIFT_DEFINE_ARITHMETIC(fetch_and, &)
  HIPLIFT_DEFINE_ARITHMETIC(fetch_or, |)
  HIPLIFT_DEFINE_ARITHMETIC(fetch_xor, ^)
  HIPLIFT_DEFINE_CHOICE(fetch_min, operand < old ? operand : old)
  HIPLIFT_DEFINE_CHOICE(fetch_max, old < operand ? operand : old)
#undef HIPLIFT_DEFINE_CHOICE
#undef HIPLIFT_DEFINE_ARITHMETIC
#undef HIPLIFT_DEFINE_UPDATE

  HIPLIFT_ANYWHERE Value operator++() const { return *this += 1; }
  HIPLIFT_ANYWHERE Value operator--() const { return *this -= 1; }
  HIPLIFT_ANYWHERE Value operator++(int) const { return fetch_add(1); }
  HIPLIFT_ANYWHERE Value operator--(int) const { return fetch_sub(1); }

  // A waiter polls, so nobody needs to wake it.
  HIPLIFT_ANYWHERE void wait(Value old, order how = order::seq_cst) const {
    while (bits_of(load(how)) == bits_of(old)) {
    }
  }
  HIPLIFT_ANYWHERE void notify_one() const {}
  HIPLIFT_ANYWHERE void notify_all() const {}

private:
#ifdef __HIP__
  static constexpr int hip_scope = Scope == cuda::thread_scope_system   ? __HIP_MEMORY_SCOPE_SYSTEM
                                   : Scope == cuda::thread_scope_device ? __HIP_MEMORY_SCOPE_AGENT
                                   : Scope == cuda::thread_scope_block
                                       ? __HIP_MEMORY_SCOPE_WORKGROUP
                                       : __HIP_MEMORY_SCOPE_SINGLETHREAD;
#endif
  HIPLIFT_ANYWHERE Value *address() const {
    return const_cast<Value *>(static_cast<const Storage *>(this)->value_address());
  }
  HIPLIFT_ANYWHERE bits_type<Value> *word() const {
    return reinterpret_cast<bits_type<Value> *>(address());
  }
};

} // namespace hiplift
#undef HIPLIFT_SCOPED

namespace cuda {

template <class Value, thread_scope Scope = thread_scope_system>
struct atomic : hiplift::atomic_operations<Value, Scope, atomic<Value, Scope>> {
  atomic() = default;
  constexpr atomic(Value value) : held(value) {}
  atomic(const atomic &) = delete;
  atomic &operator=(const atomic &) = delete;
  HIPLIFT_ANYWHERE Value operator=(Value value) { return this->store(value), value; }
  HIPLIFT_ANYWHERE const Value *value_address() const { return &held; }

private:
  alignas(sizeof(Value)) mutable Value held;
};

template <class Value, thread_scope Scope = thread_scope_system>
struct atomic_ref : hiplift::atomic_operations<typename ::std::remove_cv<Value>::type, Scope,
                                               atomic_ref<Value, Scope>> {
  static constexpr ::std::size_t required_alignment = sizeof(Value);
  constexpr explicit atomic_ref(Value &value) : target(&value) {}
  atomic_ref(const atomic_ref &) = default;
  atomic_ref &operator=(const atomic_ref &) = delete;
  HIPLIFT_ANYWHERE Value operator=(Value value) const { return this->store(value), value; }
  HIPLIFT_ANYWHERE Value *value_address() const { return target; }

private:
  Value *target;
};

HIPLIFT_ANYWHERE void atomic_thread_fence(memory_order how,
                                          thread_scope scope = thread_scope_system) {
#ifdef __HIP_DEVICE_COMPILE__
  // The builtin takes only a constant order, and the strongest serves for all.
  if (how == memory_order_relaxed)
    return;
  if (scope == thread_scope_system)
    __builtin_amdgcn_fence(__ATOMIC_SEQ_CST, "");
  else if (scope == thread_scope_device)
    __builtin_amdgcn_fence(__ATOMIC_SEQ_CST, "agent");
  else
    __builtin_amdgcn_fence(__ATOMIC_SEQ_CST, "workgroup");
#else
  (void)scope;
  __atomic_thread_fence(int(how));
#endif
}

namespace std {
template <class Value> using atomic = cuda::atomic<Value>;
template <class Value> using atomic_ref = cuda::atomic_ref<Value>;
using cuda::atomic_thread_fence;
} // namespace std

} // namespace cuda
}
#endif

#endif
