// Lets a program's own operators on vector types win against those that HIP adds.
//
// HIPLIFT_PREFERRED settles a tie. HIP's templates also win outright where the program's operator
// needs a conversion (`v * 2`) or is a template itself. The macros here declare forwarders that
// match as well as HIP's operators do, and call the program's.
#ifndef HIPLIFT_OPERATORS_H
#define HIPLIFT_OPERATORS_H

#include <hiplift/preferred.h>

#ifdef __cplusplus
#ifdef __HIP__
#define HIPLIFT_FORWARDER __attribute__((host, device, unused))
#else
#define HIPLIFT_FORWARDER __attribute__((unused))
#endif

extern "C++" {
template <typename Type, unsigned int rank> struct HIP_vector_type;

namespace hiplift {
namespace operators {
template <class Type> HIPLIFT_FORWARDER Type &&value();
template <bool Holds, class Then, class Else> struct choose {
  using type = Then;
};
template <class Then, class Else> struct choose<false, Then, Else> {
  using type = Else;
};
template <bool Holds> struct require {};
template <> struct require<true> {
  using type = int;
};
template <class TypeA, class TypeB> struct same {
  static constexpr bool holds = false;
};
template <class TypeA> struct same<TypeA, TypeA> {
  static constexpr bool holds = true;
};
template <class Type> struct bare {
  using type = Type;
};
template <class Type> struct bare<const Type> : bare<Type> {};
template <class Type> struct bare<Type &> : bare<Type> {};
template <class Type> struct bare<Type &&> : bare<Type> {};
template <class Type> struct is_vector {
  static constexpr bool holds = false;
};
template <class Type, unsigned Rank> struct is_vector<HIP_vector_type<Type, Rank>> {
  static constexpr bool holds = true;
};

// A parameter type that no argument has, for a forwarder that must exist but not apply.
template <class... Owner> struct unused {};
// Stands for a vector in a trial call. HIP's operators do not take it, so the trial shows which of
// the program's operators CUDA would choose.
template <class Vector, int Side> struct probe {};
template <class Signature> struct chosen {};

// One operator of the program, with `Other` as the operand that may need a conversion.
template <class Signature, class Vector, class Other, int Side> struct conversion {
  static constexpr bool applies = is_vector<typename bare<Vector>::type>::holds &&
                                  !is_vector<typename bare<Other>::type>::holds;
  using vector = typename choose<applies, Vector, unused<Signature>>::type;
  using trial = probe<vector, Side>;
  using other = Other;
  using result = chosen<Signature>;
  template <class Argument, class TypeA = typename bare<Argument>::type>
  using if_converted = typename require<applies && !is_vector<TypeA>::holds &&
                                        !same<TypeA, typename bare<Other>::type>::holds>::type;
  template <class Choice> using if_chosen = typename require<same<Choice, result>::holds>::type;
  HIPLIFT_FORWARDER static constexpr Other convert(Other operand) {
    return static_cast<Other &&>(operand);
  }
};
template <class Signature> struct right;
template <class TypeL, class TypeR>
struct right<void(TypeL, TypeR)> : conversion<void(TypeL, TypeR), TypeL, TypeR, 1> {};
template <class Signature> struct left;
template <class TypeL, class TypeR>
struct left<void(TypeL, TypeR)> : conversion<void(TypeL, TypeR), TypeR, TypeL, 0> {};

// The operands and the result of a template's function for two vectors of one type, if it has one.
template <class Function, class Left, class Vector, class = int> struct pair {
  using left = unused<Function, Vector>;
  using right = left;
  using result = void;
};
template <class Function, class Left, class Vector>
struct pair<Function, Left, Vector,
            decltype(void(Function::call(value<Left &>(), value<const Vector &>())), 0)> {
  using left = Left &;
  using right = const Vector &;
  using result = decltype(Function::call(value<left>(), value<right>()));
};
} // namespace operators
} // namespace hiplift
}

// NOLINTBEGIN(bugprone-macro-parentheses): the parameters are operators and types.
#define HIPLIFT_PASS(parameter) static_cast<decltype(parameter) &&>(parameter)

// A prototype and a definition may both be seen, so their forwarders have different ranks.
#define HIPLIFT_FORWARD_RANK_DECLARED HIPLIFT_RANK
#define HIPLIFT_FORWARD_RANK_DEFINED HIPLIFT_PREFERRED
#define HIPLIFT_SIDE(side, ...) ::hiplift::operators::side<void(__VA_ARGS__)>

// The trial stands in the result type, which is substituted only if the vector operand fits.
#define HIPLIFT_FORWARD_(rank, op, Traits, parameters, trial, arguments)                           \
  template <class HipliftS, class HipliftC = Traits, Traits::if_converted<HipliftS> = 0>           \
  HIPLIFT_FORWARDER constexpr auto rank operator op parameters->                                   \
      typename ::hiplift::operators::choose<false, Traits::if_chosen<decltype(operator op trial)>, \
                                            decltype(operator op arguments)>::type {               \
    return operator op arguments;                                                                  \
  }
#define HIPLIFT_CONVERTED HipliftC::convert(HIPLIFT_PASS(hiplift_s))

// After `operator op(vector, other)`: forwards the arguments that convert to `other`.
#define HIPLIFT_FORWARD_RIGHT(kind, op, ...)                                                       \
  HIPLIFT_FORWARDER HIPLIFT_SIDE(right, __VA_ARGS__)::result operator op(                          \
      HIPLIFT_SIDE(right, __VA_ARGS__)::trial, HIPLIFT_SIDE(right, __VA_ARGS__)::other);           \
  HIPLIFT_FORWARD_(HIPLIFT_FORWARD_RANK_##kind, op, HIPLIFT_SIDE(right, __VA_ARGS__),              \
                   (HIPLIFT_SIDE(right, __VA_ARGS__)::vector hiplift_v, HipliftS && hiplift_s),    \
                   (typename HipliftC::trial(), HIPLIFT_PASS(hiplift_s)),                          \
                   (HIPLIFT_PASS(hiplift_v), HIPLIFT_CONVERTED))

// After `operator op(other, vector)`.
#define HIPLIFT_FORWARD_LEFT(kind, op, ...)                                                        \
  HIPLIFT_FORWARDER HIPLIFT_SIDE(left, __VA_ARGS__)::result operator op(                           \
      HIPLIFT_SIDE(left, __VA_ARGS__)::other, HIPLIFT_SIDE(left, __VA_ARGS__)::trial);             \
  HIPLIFT_FORWARD_(HIPLIFT_FORWARD_RANK_##kind, op, HIPLIFT_SIDE(left, __VA_ARGS__),               \
                   (HipliftS && hiplift_s, HIPLIFT_SIDE(left, __VA_ARGS__)::vector hiplift_v),     \
                   (HIPLIFT_PASS(hiplift_s), typename HipliftC::trial()),                          \
                   (HIPLIFT_CONVERTED, HIPLIFT_PASS(hiplift_v)))

// After the operator templates whose bodies have moved to `function`. `constness` is that of the
// left operand. Only a function that is no template beats HIP's friends and members; defining it as
// a friend of a class template keeps it from being compiled for a type that it is not used with.
#define HIPLIFT_FORWARD_TEMPLATE(op, function, constness)                                          \
  struct function##_caller {                                                                       \
    template <class TypeL, class TypeR>                                                            \
    HIPLIFT_FORWARDER static constexpr auto call(TypeL &&l, TypeR &&r)                             \
        -> decltype(function(HIPLIFT_PASS(l), HIPLIFT_PASS(r))) {                                  \
      return function(HIPLIFT_PASS(l), HIPLIFT_PASS(r));                                           \
    }                                                                                              \
  };                                                                                               \
  template <class Vec> using function##_left = constness Vec;                                      \
  template <class Vec>                                                                             \
  using function##_pair = ::hiplift::operators::pair<function##_caller, constness Vec, Vec>;       \
  template <class Operands> struct function##_definition {                                         \
    friend HIPLIFT_FORWARDER typename Operands::result HIPLIFT_RANK                                \
    operator op(typename Operands::left l, typename Operands::right r) {                           \
      return function##_caller::call(l, r);                                                        \
    }                                                                                              \
  };

// Forwards to those templates the operands that hold the vector type `V`.
#define HIPLIFT_FORWARD_VECTOR(op, function, Vec)                                                  \
  HIPLIFT_FORWARDER inline function##_pair<Vec>::result HIPLIFT_RANK operator op(                  \
      function##_pair<Vec>::left, function##_pair<Vec>::right);                                    \
  static_assert(sizeof(function##_definition<function##_pair<Vec>>), "");                          \
  template <class TypeR>                                                                           \
  HIPLIFT_FORWARDER constexpr auto HIPLIFT_RANK operator op(function##_left<Vec> &l, TypeR &&r)    \
      ->decltype(function(l, HIPLIFT_PASS(r))) {                                                   \
    return function(l, HIPLIFT_PASS(r));                                                           \
  }                                                                                                \
  template <class TypeL, typename ::hiplift::operators::require<!::hiplift::operators::is_vector<  \
                             typename ::hiplift::operators::bare<TypeL>::type>::holds>::type = 0>  \
  HIPLIFT_FORWARDER constexpr auto HIPLIFT_RANK operator op(TypeL &&l, const Vec &r)               \
      ->decltype(function(HIPLIFT_PASS(l), r)) {                                                   \
    return function(HIPLIFT_PASS(l), r);                                                           \
  }
// NOLINTEND(bugprone-macro-parentheses)

#endif
#endif
