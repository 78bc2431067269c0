#pragma once

#include "io/lua/script.h"

namespace tw::lua {

/// A description's own `read` and `write`, for levels that are packed. docs/packed.md has what they
/// get and give. Each call has a sandbox of its own, so any thread may make one.
class Packer
{
public:
    static constexpr std::int64_t mostBytes = 4 * limits::megabyte;

    explicit Packer(Script script) : m_script(std::move(script)) {}

    /// `level` is an empty one of the game.
    Result<Level> read(const QByteArray &data, Level level) const;
    /// `old` is the level's own data, or its neighbour's if it is new. It may be empty.
    Result<QByteArray> write(const Level &level, const QByteArray &old) const;
    /// For a file of many levels.
    Result<QByteArrayList> split(const QByteArray &file) const;
    Result<QByteArray> join(const QByteArrayList &levels, const QByteArray &old) const;

private:
    Script m_script;
};

} // namespace tw::lua
