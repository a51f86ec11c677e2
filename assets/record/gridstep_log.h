// The hooks that a rewritten C or C++ program calls.
// Nothing is included, so that no library name can clash with the program's own.

// Always 0, so that it can be the condition of an `if` before the body of a loop.
int gridstep_tick(int site);
typedef int (*GridstepReader)(void *);
void gridstep_call(int function, int line);
long long gridstep_index(int site, int axis, long long index);
// `read` is for a value that has no address. `pointee` is the size of the struct that a pointer points to.
void *gridstep_before(int site, int function, int rank, void *place, int size, int pointee, GridstepReader read);
void *gridstep_after(void *value);

#ifdef __cplusplus

template <class T> auto gridstep_as_index(T key, int) -> decltype((long long)key) { return (long long)key; }
template <class T> long long gridstep_as_index(T, long) { return -1; }
template <class T> T gridstep_key(int site, int axis, T key) {
    gridstep_index(site, axis, gridstep_as_index(key, 0));
    return key;
}

template <class T> int gridstep_pointee(T *const *, int T::* = 0) { return (int)sizeof(T); }
inline int gridstep_pointee(...) { return 0; }

// An element of a vector<bool> or a bitset is a proxy, which has `flip`.
template <class T> int gridstep_bit(void *proxy) { return (bool)*(T *)proxy; }
template <class T> auto gridstep_reader(T *proxy) -> decltype(proxy->flip(), GridstepReader()) {
    return gridstep_bit<T>;
}
inline GridstepReader gridstep_reader(...) { return 0; }

template <class T> T &&gridstep_target(int site, int function, int rank, T &&target) {
    gridstep_before(site, function, rank, (void *)&target, (int)sizeof target, gridstep_pointee(&target),
                    gridstep_reader(&target));
    return static_cast<T &&>(target);
}
template <class T> T &&gridstep_written(T &&value) {
    gridstep_after(0);
    return static_cast<T &&>(value);
}

#else

#define gridstep_key gridstep_index
#define gridstep_target(site, function, rank, ...) \
    (*(__typeof__(__VA_ARGS__) *)gridstep_before(site, function, rank, &(__VA_ARGS__), sizeof(__VA_ARGS__), 0, 0))
#define gridstep_written(...) (*(__typeof__(__VA_ARGS__) *)gridstep_after((__typeof__(__VA_ARGS__)[1]){__VA_ARGS__}))

#endif
