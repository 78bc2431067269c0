#include "editor/play/highscores.h"

#include "editor/preferences/saved.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/layouts.h"
#include "io/platform/process.h"
#include "model/base/tr.h"

#include <QCryptographicHash>
#include <QHeaderView>
#include <QTableWidget>

namespace tw {
namespace {

constexpr std::size_t scoresKept = 10;

Preference<QString> playerName()
{
    const QString user = sys::userName();
    return {"highScores/player", user.isEmpty() ? Tr::tr("Player") : user};
}

} // namespace

HighScores::HighScores(const QString &bankPath)
    : m_group("highScores/"
              + QCryptographicHash::hash(bankPath.toUtf8(), QCryptographicHash::Sha1).toHex())
{}

std::vector<HighScore> HighScores::list() const
{
    QSettings settings;
    std::vector<HighScore> scores;
    for (int i = 0, count = settings.beginReadArray(m_group); i < count; ++i) {
        settings.setArrayIndex(i);
        scores.push_back({settings.value("name").toString(), settings.value("score").toInt(),
                          settings.value("mode").toString()});
    }
    settings.endArray();
    return scores;
}

void HighScores::store(const std::vector<HighScore> &scores) const
{
    QSettings settings;
    settings.beginWriteArray(m_group, static_cast<int>(scores.size()));
    for (int i = 0; i < std::ssize(scores); ++i) {
        settings.setArrayIndex(i);
        settings.setValue("name", scores[i].name);
        settings.setValue("score", scores[i].score);
        settings.setValue("mode", scores[i].mode);
    }
    settings.endArray();
}

std::optional<int> HighScores::add(int score, const QString &mode) const
{
    std::vector<HighScore> scores = list();
    const auto place =
        std::ranges::find_if(scores, [score](const HighScore &old) { return old.score < score; });
    const auto rank = static_cast<std::size_t>(place - scores.begin());
    if (score <= 0 || rank >= scoresKept)
        return {};
    scores.insert(place, {playerName().get(), score, mode});
    scores.resize(std::min(scores.size(), scoresKept));
    store(scores);
    return rank + 1;
}

void HighScores::rename(std::size_t index, const QString &name) const
{
    std::vector<HighScore> scores = list();
    if (index >= scores.size())
        return;
    scores[index].name = name;
    store(scores);
    playerName().set(name);
}

void HighScores::clear() const
{
    QSettings().remove(m_group);
}

void HighScores::copyTo(const HighScores &other) const
{
    if (const std::vector<HighScore> scores = list(); !scores.empty())
        other.store(scores);
}

void showHighScores(QWidget *parent, const HighScores &scores)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(Tr::tr("High Scores"));
    auto *table = named(Tr::tr("High Scores"), new QTableWidget(0, 3));
    table->setTabKeyNavigation(false);
    table->setHorizontalHeaderLabels({Tr::tr("Name"), Tr::tr("Score"), Tr::tr("Mode")});
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    for (const HighScore &entry : scores.list()) {
        const int row = table->rowCount();
        table->insertRow(row);
        for (int column = 0;
             const QString &text : {entry.name, QString::number(entry.score), entry.mode}) {
            auto *item = new QTableWidgetItem(text);
            item->setFlags(item->flags().setFlag(Qt::ItemIsEditable, column == 0));
            table->setItem(row, column++, item);
        }
    }
    QObject::connect(table, &QTableWidget::itemChanged, table, [&](const QTableWidgetItem *item) {
        scores.rename(item->row(), item->text());
    });

    QPushButton *close = pushButton(Tr::tr("Close"), [&dialog] { dialog.reject(); });
    QPushButton *clear = pushButton(Tr::tr("Clear"), [&] {
        if (confirm(&dialog, Tr::tr("Clear this bank's high scores for good?"), {},
                    Tr::tr("Clear"))) {
            scores.clear();
            table->setRowCount(0);
        }
    });
    dialog.setLayout(columnLayout(
        {table,
         hintLabel(Tr::tr("Type over a name to change it. New scores get the last name typed.")),
         rowLayout({clear, spareRoom, close})}));
    close->setDefault(true);
    dialog.resize(420, 420);
    dialog.exec();
}

} // namespace tw
