#pragma once

#include "io/disk/writer.h"
#include "io/platform/system.h"

#include <chrono>

namespace tw {

enum class Access : std::uint8_t { Read, Write };

/// A file or a folder, which need not exist yet, and what is going to be done with it.
struct Claim
{
    QString path;
    Access access = Access::Read;
};

/// Keeps other Tilewright processes, and other threads, from changing what is being read and from
/// reading what is being changed. It belongs to the thread that took it, which may take it again.
///
/// Folders are locked, never files, since a save replaces those. The three folders above are locked
/// for reading too, so that work on a level, on its campaign and on its game take turns.
class Lock
{
public:
    static constexpr std::chrono::seconds usualPatience{10};

    /// Takes all of them or none. It waits for others until `gate` closes or `patience` runs out.
    static Result<Lock> take(const std::vector<Claim> &claims, const StepGate &gate = {},
                             std::chrono::milliseconds patience = usualPatience);

    Lock(Lock &&other) noexcept : m_held(std::exchange(other.m_held, {})) {}
    Lock &operator=(Lock &&) = delete;
    ~Lock() { release(); }

private:
    Lock() = default;

    void release();
    /// Stops at the first folder that another has, and gives that.
    Result<std::optional<QString>> addAll(const std::vector<Claim> &claims);

    std::vector<std::pair<sys::FolderId, Access>> m_held;
};

} // namespace tw
