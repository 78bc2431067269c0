#pragma once

#include "io/formats/described/toml/section.h"
#include "model/schema/cell.h"

namespace tw::described {

/// The longest side of a picture file, in pixels.
constexpr int largestSheet = 8192;

/// The keys that hold for one picture: its own, and those that it takes over from the picture whose
/// edge piece it is, or from the `[sheet]`.
class PictureKeys
{
public:
    /// Those of the `[sheet]`, if there is one.
    PictureKeys(const Section &game, const std::optional<Section> &sheet);

    /// For a picture that is written as `item`, in `key` of `owner`. One that names a file of its
    /// own takes nothing from the `[sheet]`, and from its parent only how it is drawn.
    PictureKeys of(const toml::node &item, const Section &owner, const char *key) const;

    /// The nearest table that says how the picture is drawn; null if none has the key.
    const Section *drawing(const char *key) const;
    /// The same for how it is cut from its file.
    const Section *cutting(const char *key) const;
    /// Null if it is written as just a number or a file's name.
    const Section *own() const { return m_hasTable ? &m_tables.front() : nullptr; }
    /// Whether its `size` cuts its `rect` into pictures, and is not only that of a sheet around it.
    bool cutsRect() const;

    QString file() const;
    int index() const { return m_index; }
    /// Where it is written.
    const Section &owner() const { return m_owner; }
    const char *key() const { return m_key; }

private:
    Section m_owner;
    const char *m_key = "sheet";
    std::vector<Section> m_tables;   ///< The nearest first.
    std::size_t m_cuttingTables = 0; ///< How many of them are about its file.
    bool m_hasSheet = false;         ///< The last of them is the `[sheet]`.
    bool m_hasTable = false;
    std::optional<QString> m_file; ///< If it is named without a table.
    int m_index = 0;
};

/// A list of whole numbers. Empty, and a fault that shows `example`, if it is anything else or if
/// there are not `count` of them. With a count of 0 there may be any number.
std::vector<int> numbersIn(const Section &table, const char *key, std::size_t count,
                           const char *example);
std::optional<Pixel> colourIn(const Section &table, const char *key);

} // namespace tw::described
