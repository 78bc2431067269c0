#pragma once

#include "io/codec/rows/rowsspec.h"
#include "io/formats/described/description.h"
#include "io/layout/gamefiles.h"
#include "model/game/game.h"

#include <mutex>

namespace tw::described {

/// A game that is made from a description. It owns the formats of its files.
class DescribedGame : public GameWithFiles
{
public:
    explicit DescribedGame(Description description);

    const Description &description() const { return m_description; }
    const Layout &layout() const { return m_description.layout; }
    const rows::RowsSpec &rows() const { return m_rows; }

    Level defaultLevel(std::optional<Size> size) const override;
    std::shared_ptr<const Origin> originLike(const Level &level, const Level &model) const override;
    void complete(Level &level) const override;
    Problems check(const Level &level, Purpose purpose) const override;
    std::optional<CellSet> reachable(const Level &level) const override;
    std::optional<QString> titleOf(const Level &level) const override;
    Status retitle(Level &level, const QString &title) const override;

    /// One file of its levels, which is given this extension if it is new.
    const Format &fileFormat(const QString &extension) const;
    /// A folder of them, whose names follow `patterns`. Names that can say their slots do, unless
    /// `mayNumber` is false.
    const Format &folderFormat(const QStringList &patterns, bool mayNumber = true) const;
    const GameFiles &files() const override;

private:
    /// The text called "title" or "name" in the header; null if there is none.
    const FieldSpec *titleProperty() const override;
    std::unique_ptr<Codec> makeCodec() const;
    std::unique_ptr<Codec> makeCodecOfCells() const;
    bool readsLike(const Game &other) const;

    Description m_description;
    rows::RowsSpec m_rows;
    std::unique_ptr<Codec> m_codec;
    mutable std::once_flag m_hasFiles;
    mutable GameFiles m_files;
    mutable std::mutex m_mutex;
    mutable std::map<QStringList, std::unique_ptr<Format>> m_formats;
};

/// It can be played if the description names a script of rules.
std::unique_ptr<DescribedGame> makeGame(Description description);
/// The game of a description, which from now on is the one with its id in the catalogue. Equal
/// descriptions give the very same game.
const DescribedGame &gameOf(Description description);

} // namespace tw::described
