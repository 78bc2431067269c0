#pragma once

#include "io/formats/described/description.h"
#include "io/formats/described/toml/section.h"

namespace tw::described {

/// Brings the files that a description names into it, so that they travel with it.
class NamedFiles
{
public:
    NamedFiles(const FileFetcher &fetch, Description &into) : m_fetch(fetch), m_description(into) {}

    /// `key` of `owner` is where it is named. Nothing, and a warning, if it cannot be had.
    std::optional<Blob> get(const QString &name, const Section &owner, const char *key);
    /// For what is wrong with a file, and stops nothing.
    void warn(const Section &owner, const char *key, const QString &message);

private:
    const FileFetcher &m_fetch;
    Description &m_description;
    std::int64_t m_bytes = 0;
};

} // namespace tw::described
