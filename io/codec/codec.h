#pragma once

#include "io/format/format.h"

namespace tw {

/// A file by its name.
using NamedFile = std::pair<QString, Blob>;
/// Those of its origin. An untouched level is not decoded for that.
FileSet originFilesOf(const LevelRef &level);
/// The file that the level was read from, or its share of one.
std::optional<NamedFile> storedFileOf(const LevelRef &level);

/// Of the level's origin, the file that has its cells. It is empty if there is none.
Blob originalOf(const Level &level);

/// Where a level is being written.
struct Destination
{
    QString fileName = "level";
    bool isInPlace = false; ///< As in `WriteOptions`.
    /// As in `Bank`, if this file is to say it.
    std::optional<int> playCount;
    /// Gives the file that a new level takes its form from.
    std::function<std::optional<NamedFile>()> neighbour = [] { return std::nullopt; };
};

/// A file beside that of the cells, which holds more of the same levels.
class SecondFile
{
public:
    SecondFile() = default;
    virtual ~SecondFile() = default;
    Q_DISABLE_COPY_MOVE(SecondFile)

    virtual QString nameBeside(const QString &first) const = 0;
    /// The levels of the first file, with what the second at `path` says.
    virtual Result<std::vector<LevelRef>> completed(std::vector<LevelRef> levels, const Blob &file,
                                                    const QString &path) const = 0;
    /// The way back; nothing if they need none. A new one is made like another of the `bank`.
    virtual Result<std::optional<Blob>> secondFileOf(const std::vector<LevelRef> &levels,
                                                     const Bank &bank,
                                                     const std::optional<Blob> &former) const = 0;
};

/// One level of a game, to and from the bytes that hold it. What the files are called and where
/// they lie is for a layout to say.
class Codec
{
public:
    /// A file of up to `largestFile` bytes is kept in memory from when its bank is opened.
    Codec(const Game &game, qint64 largestFile) : m_game(game), m_largestFile(largestFile) {}
    virtual ~Codec() = default;
    Q_DISABLE_COPY_MOVE(Codec)

    const Game &game() const { return m_game; }
    qint64 largestFile() const { return m_largestFile; }

    /// Whether the cells lie in a picture among the files.
    virtual bool isPicture() const { return false; }

    /// Null if it has none. `levelsIn` and `fileOf` are for the first file only.
    virtual const SecondFile *secondFile() const { return nullptr; }
    /// The codec of that first file.
    virtual const Codec &ofCells() const { return *this; }

    /// The level gets `files` as its origin.
    virtual Result<Level> read(const FileSet &files) const = 0;
    /// The files of the level's origin, changed as little as it takes. It refuses unless they read
    /// back as the level, which must be of an edition of this game.
    Result<FileSet> write(const Level &level, const Destination &to = {}) const;
    /// The origin that a save would leave, with the problems and other text that would still be in
    /// it. Empty unless the level is text.
    virtual Origin review(const Level &) const { return {}; }
    /// The lines round the levels of the file that these are a share of, if they have those.
    virtual QStringList linesRoundLevels(const FileSet &) const { return {}; }
    /// What the level's files hold more exactly than the level does, for a format that takes none.
    virtual Losses lossesWithoutFiles(const Level &) const { return {}; }

    /// A level that is read when it is wanted. Its errors name `path`.
    LevelRef stored(const QString &name, const FileSet &files, const QString &path) const;
    /// As `write`, but a level that has not been edited keeps its files unread.
    Result<FileSet> filesOf(const LevelRef &level, const Destination &to = {}) const;

    /// The levels in the file `name`: one, unless it is a collection.
    virtual Result<std::vector<LevelRef>> levelsIn(const Blob &file, const QString &name,
                                                   const QString &path) const;
    /// The way back. `former` is the file that is being saved over.
    virtual Result<Blob> fileOf(const std::vector<LevelRef> &levels, Destination to,
                                const std::optional<Blob> &former) const;

    struct Encoded
    {
        FileSet files;
        /// What they read as, if `encode` had to read these very bytes anyway.
        std::optional<Level> reading;
    };
    /// It may change in `level` what follows from the rest, such as a size that code states.
    virtual Result<Encoded> encode(Level &level, const Destination &to) const = 0;

protected:
    /// The origin's files with `file` in place of the original.
    static FileSet withOriginal(const Level &level, const Destination &to, const Blob &file);

private:
    const Game &m_game;
    qint64 m_largestFile;
};

} // namespace tw
