#pragma once

#include "editor/workspace/solver.h"
#include "model/bot/wins.h"

#include <QImage>
#include <QPalette>

/// One level as the overview and `render --sheet` show it.
namespace tw {

/// How many problems a level has.
struct ProblemCount
{
    int errors = 0;
    int warnings = 0;
};

std::map<Slot, ProblemCount> countProblems(const Problems &problems);
/// "2 errors, 1 warning"; empty if there are none.
QString problemCountText(ProblemCount count);

QColor readinessColour(Readiness readiness);

/// What a level's recorded wins say of it.
struct WinMark
{
    QString icon;
    QString text;
    bool fails = false;
};

std::optional<WinMark> winMarkOf(const std::vector<WinResult> &results);

struct LevelCard
{
    Slot slot = Slot::First;
    QString name;
    Readiness readiness = Readiness::Draft;
    QString note;
    QImage picture;
    ProblemCount problems;
    QString verdict; ///< "Winnable, 24 s", if that is known.
    bool isModified = false;
    std::optional<WinMark> wins;
    QString file;

    void setVerdict(const Solved &solved);
    /// All of it in words, a line for each fact.
    QStringList lines() const;
};

/// A level's file, if that says more than its number: it has a name of its own, or is a described
/// game's.
QString shownFileOf(const BankDocument &document, Slot slot);

constexpr QSize usualCardPicture(224, 140);

QSize cardSize(const QFontMetrics &metrics, QSize picture);
void paintCard(QPainter &painter, const QRect &area, const LevelCard &card, const QPalette &palette,
               bool isSelected);

} // namespace tw
