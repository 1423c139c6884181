/* What a rewritten C or C++ program sees of probe.c. It includes next to nothing, so that it takes
 * none of the program's names. */
#ifdef __cplusplus
#include <type_traits>
extern "C" {
#endif
extern long long qs_fuel, qs_cost[];
extern int qs_size, qs_seed;
extern void *qs_given;
int qs_meet(int function), qs_enter(int is_solution), qs_keeps(void), qs_leave(void *copy);
int qs_list(long length), qs_put(const char *text);
/* The kinds are bool, char, string, int, long long and double. For '?' it shows the name. */
void qs_show(int kind, const char *name, ...);
void qs_end_argument(void), qs_begin_result(void), qs_end_result(void);
void qs_show_table(char ***table, int length, const int *widths);
void *qs_copy(const void *value, long bytes);

#ifndef QS_IS_GUARDED
#define QS_IS_GUARDED 1
#endif
#define QS_OUT_OF_FUEL(function) \
  QS_IS_GUARDED && __builtin_expect((qs_fuel -= qs_cost[function]) < 0, 0) && qs_meet(function)
#define QS_ARGUMENT(name) QS_SHOW(QS_PASS(name), #name), qs_end_argument()

#ifndef __cplusplus
#define QS_MEETS QS_OUT_OF_FUEL
#define QS_PASS(name) name
#define QS_KIND(value) (__builtin_classify_type(value) != 1 ? '?' : sizeof(value) > 4 ? 'l' : 'i')
#define QS_SHOW(value, name) \
  qs_show(_Generic((value), _Bool: 'b', char: 'c', char *: 's', const char *: 's', \
                   float: 'd', double: 'd', default: QS_KIND(value)), name, value)
#define QS_WATCH_VOID(solution, call) \
  if (qs_enter(!!(solution))) call, qs_leave(0); \
  return
#define QS_WATCH(solution, call) \
  static __typeof__(call) qs_zero; \
  if (qs_enter(!!(solution))) { \
    __typeof__(call) qs_value = call; \
    QS_SHOW(qs_value, "…"); \
    if (qs_leave(qs_keeps() ? qs_copy(&qs_value, sizeof qs_value) : 0)) return qs_value; \
  } \
  return qs_given ? *(__typeof__(call) *)qs_given : qs_zero
#define QS_IS_VOID(...) __builtin_types_compatible_p(__typeof__(__VA_ARGS__), void)
#define QS_RESULT(...) \
  __auto_type qs_value = \
      __builtin_choose_expr(QS_IS_VOID(__VA_ARGS__), ((__VA_ARGS__), 0), (__VA_ARGS__)); \
  if (!QS_IS_VOID(__VA_ARGS__)) qs_begin_result(), QS_SHOW(qs_value, "null"), qs_end_result()
#define QS_TABLE(...) \
  __auto_type qs_value = __VA_ARGS__; \
  if (_Generic(qs_value, char ***: 1, default: 0)) \
  qs_show_table((char ***)qs_value, returnSize, returnColumnSizes)

#else
}
#define QS_MEETS(function) !__builtin_is_constant_evaluated() && QS_OUT_OF_FUEL(function)
/* A number is copied, so that the function can keep its own in a register. */
template <class T> using qs_passed = std::conditional_t<std::is_scalar_v<T>, T, T &&>;
#define QS_PASS(name) static_cast<qs_passed<decltype(name)>>(name)
#define QS_SHOW(value, name) qs_describe(value, name)
#define QS_WATCH(solution, ...) \
  return qs_watch(!!(solution), [&]() -> decltype(auto) { return __VA_ARGS__; })
#define QS_WATCH_VOID QS_WATCH
#define QS_TABLE QS_RESULT
#define QS_RESULT(...) qs_result([&] { return __VA_ARGS__; })

template <class T, class = void> constexpr bool qs_is_text = false;
template <class T> constexpr bool qs_is_text<T, decltype(void(std::declval<T>().c_str()))> = true;
template <class T, class = void> constexpr bool qs_is_list = false;
template <class T>
constexpr bool
    qs_is_list<T, decltype(void(std::declval<T>().size()), void(std::declval<T>().begin()))> = true;
template <class T, class = void> constexpr bool qs_is_optional = false;
template <class T>
constexpr bool qs_is_optional<T, decltype(void(*std::declval<T>()), void(&T::has_value))> = true;
template <class T, class = void> constexpr bool qs_is_pair = false;
template <class T> constexpr bool qs_is_pair<T, decltype(void(&T::first), void(&T::second))> = true;

template <class T> void qs_describe(const T &value, const char *name) {
  if constexpr (std::is_same_v<T, bool>) qs_show('b', name, value);
  else if constexpr (std::is_same_v<T, char>) qs_show('c', name, value);
  else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>)
    qs_show('l', name, (long long)value);
  else if constexpr (std::is_floating_point_v<T>) qs_show('d', name, (double)value);
  else if constexpr (qs_is_text<T>) qs_show('s', name, value.c_str());
  else if constexpr (qs_is_optional<T>) value ? qs_describe(*value, name) : void(qs_put("null"));
  else if constexpr (qs_is_pair<T>) {
    qs_put("[");
    qs_describe(value.first, "null");
    qs_put(", ");
    qs_describe(value.second, "null");
    qs_put("]");
  } else if constexpr (qs_is_list<T>) {
    if (!qs_list(value.size())) return;
    int shown = 0;
    for (const auto &item : value) {
      if (!qs_put(shown++ ? ", " : "")) break;
      qs_describe(item, "null");
    }
    qs_put("]");
  } else qs_show('?', name);
}

template <class Call>
__attribute__((always_inline)) inline auto qs_watch(bool is_solution, Call call)
    -> decltype(call()) {
  using Value = std::decay_t<decltype(call())>;
  if (qs_enter(is_solution)) {
    struct Unwinding {
      bool is_on = true;
      ~Unwinding() {
        if (is_on) qs_leave(0);
      }
    } unwinding;
    if constexpr (std::is_void_v<Value>) return call();
    else {
      decltype(call()) value = call();
      unwinding.is_on = false;
      qs_describe(value, "…");
      Value *copy = nullptr;
      if constexpr (std::is_copy_constructible_v<Value>)
        if (qs_keeps()) copy = new Value(value);
      if (qs_leave(copy)) return value;
    }
  }
  if constexpr (!std::is_void_v<Value>) {
    if constexpr (std::is_copy_constructible_v<Value>)
      if (qs_given) return *(Value *)qs_given;
    if constexpr (std::is_reference_v<decltype(call())> && std::is_default_constructible_v<Value>)
      return *new Value();
    else if constexpr (std::is_default_constructible_v<Value>) return Value();
    else __builtin_trap();
  }
}

template <class Call> void qs_result(Call call) {
  if constexpr (std::is_void_v<decltype(call())>) call();
  else {
    auto value = call();
    qs_begin_result();
    qs_describe(value, "null");
    qs_end_result();
  }
}
#endif
