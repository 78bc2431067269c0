#pragma once

#include "model/base/result.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QTextEdit;

namespace tw {

/// As one would type these words into a `CommandField`.
QString lineOfCommand(const QStringList &words);
/// With a code such as <U+202E> for each character that cannot be seen, or that moves others.
QString withHiddenShown(const QString &text);

/// A field for a command, with its arguments listed below it as they will be passed.
class CommandField final : public QWidget
{
    Q_OBJECT

public:
    /// Gives the words that are passed for those of the field, or why they cannot be run.
    using Filler = std::function<Result<QStringList>(const QStringList &)>;

    CommandField(const QString &name, const QStringList &words, Filler fill);

    /// Until the field is edited, these are exactly those that it was given.
    const QStringList &words() const { return m_words; }
    void setWords(const QStringList &words);
    bool canRun() const { return m_canRun; }

Q_SIGNALS:
    void changed();

private:
    void showWords();

    QStringList m_words;
    Filler m_fill;
    bool m_canRun = false;
    QLineEdit *m_line;
    QTextEdit *m_list;
    QLabel *m_fault;
};

} // namespace tw
