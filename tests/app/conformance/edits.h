#pragma once

#include "tests/app/conformance/trial.h"

/// Random edits of one level, each as the words of `tilewright edit` and as what it should do.
namespace tw::conformance {

struct Edit
{
    int level = 0;
    QStringList words;
    std::function<void(Sketch &)> change;
    std::optional<QString> layer;

    QStringList arguments() const { return layer ? QStringList{"--layer", *layer} + words : words; }
};

Edit painting(int level, QPoint cell, const QString &value);
Edit anyPainting(Trial &trial, int level);
/// Paints the whole inside, so that the level is like no other.
Edit scribbling(Trial &trial, int level);
Edit insertingLine(Trial &trial, int level, Line line);
Edit deletingLine(Trial &trial, int level, Line line);
Edit settingProperty(Trial &trial, int level);
Edit changingActors(Trial &trial, int level);
Edit settingField(Trial &trial, int level);
/// One of those above that the layout allows.
Edit anyEdit(Trial &trial, int level);

/// Runs the command, and verifies the outcome.
void carryOut(Trial &trial, const Edit &edit);

QString cellWord(QPoint cell);
QString slotWord(qsizetype index);

} // namespace tw::conformance
