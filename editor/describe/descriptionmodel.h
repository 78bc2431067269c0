#pragma once

#include "io/formats/described/descriptiontext.h"
#include "io/formats/described/game.h"

#include <QObject>

namespace tw {

/// A description while it is being edited: its text, and what that makes of the levels on the disk.
class DescriptionModel final : public QObject
{
    Q_OBJECT

public:
    /// A tile of the description, or a value in the files that none covers.
    struct Row
    {
        GridIndex grid = GridIndex::Main;
        Cell cell{};
        const TileKind *tile = nullptr;
        std::optional<int> index; ///< Among its layer's tiles in the text.
        QString values;
        std::int64_t count = 0;
    };

    /// `levelsPath` lies under `folder`, which is the description's.
    DescriptionModel(QWidget *window, QString folder, QString levelsPath);

    const QString &folder() const { return m_folder; }
    const QString &text() const { return m_text; }
    /// With `recounts`, the levels are gone through again.
    void setText(const QString &text, bool recounts);

    /// Why the present text cannot be used. The rest is then as the last good text had it.
    const std::optional<Error> &fault() const { return m_fault; }
    /// Null before the first good text.
    const described::DescribedGame *game() const { return m_game.get(); }
    const Bank &bank() const { return m_bank; }
    const std::vector<Row> &rows() const { return m_rows; }

    /// Sets keys of the game, of one of its tables, or of a row's tile, which is added if need be.
    /// A key without a value is removed.
    using Changes = std::vector<std::pair<QString, std::optional<QString>>>;
    void change(const QString &table, const Changes &changes);
    void change(const Row &row, const Changes &changes);

Q_SIGNALS:
    void changed();

private:
    using Counts = std::map<std::pair<GridIndex, Cell>, std::int64_t>;

    Status read(bool recounts);
    described::TablePath gamePath() const;
    void listRows();

    QWidget *m_window;
    QString m_folder;
    QString m_levelsPath;
    QString m_text;
    std::optional<Error> m_fault;
    /// Its own, since a game in the catalogue would stay for good after every key that is typed.
    std::unique_ptr<described::DescribedGame> m_game;
    Bank m_bank;
    Counts m_counts;
    std::vector<Row> m_rows;
};

} // namespace tw
