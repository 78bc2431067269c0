#pragma once

#include "io/format/format.h"
#include "io/layout/levelfile.h"

/// One file of a described game, which holds a level or a collection of them.
namespace tw::described {

/// Adds the file `name` of `folder` to `loaded`, with its levels from `slot` on.
Status readBankFile(const DescribedGame &game, const FileSource &source, const QString &folder,
                    const QString &name, Slot slot, Loaded &loaded);

/// Finds the file that each new level of a bank takes its form from: that of the nearest level
/// before it that has one, or else after it.
class Neighbours
{
public:
    Neighbours() = default;
    explicit Neighbours(const Bank &bank) : m_bank(&bank) {}

    std::optional<NamedFile> of(const LevelRef &level) const;

private:
    const Bank *m_bank = nullptr;
    mutable std::map<LevelId, std::optional<NamedFile>> m_files;
};

/// The file of these levels. What a collection has besides them stays as `former` has it.
Result<Blob> writeBankFile(const DescribedGame &game, const std::vector<LevelRef> &levels,
                           const QString &name, const std::optional<Blob> &former,
                           const Neighbours &neighbours = {});

} // namespace tw::described
