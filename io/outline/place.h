#pragma once

#include "io/outline/outline.h"

#include <QRegularExpression>

namespace tw::outline {

struct Found
{
    Part part;
    TextRange kind;   ///< What `{kind}` stands for, if the place has that.
    TextRange number; ///< What its last `{n}` stands for.
};

/// Where values lie in a text: a path such as `levels/*/rows`, or the text round them, such as
/// `width={}`. docs/places.md has the rules.
class Place
{
public:
    /// Where lines end that nothing in the place follows.
    enum class Reach : std::uint8_t { EmptyLine, NextMatch };

    Place() = default;
    explicit Place(const QString &text);

    const QString &text() const { return m_text; }
    bool isEmpty() const { return m_text.isEmpty(); }
    bool isPath() const { return !m_text.contains("{}"); }
    /// With `kind` in place of `{kind}`.
    Place forKind(const QString &kind) const;
    /// Of a path: all but its last step, and that step.
    Place parent() const;
    QString lastStep() const { return m_text.section(u'/', -1); }

    /// In the order of the text.
    std::vector<Found> allIn(const Outline &outline, const Part &within,
                             Reach reach = Reach::EmptyLine) const;
    std::optional<Part> firstIn(const Outline &outline, const Part &within) const;

    friend bool operator==(const Place &a, const Place &b) { return a.m_text == b.m_text; }

private:
    struct Step
    {
        QString name;
        std::optional<QRegularExpression> form; ///< If the name has wildcards.
        std::optional<int> index;               ///< If it is a number.
        QString testedKey;                      ///< With `testedValue`, from `layer?name=ground`.
        QString testedValue;
    };

    static bool takes(const Step &step, const Outline &outline, const Part &part, Found &found);
    void follow(const Outline &outline, const Found &from, std::size_t step,
                std::vector<Found> &all) const;
    std::vector<Found> matchesIn(const Outline &outline, TextRange within, Reach reach) const;

    QString m_text;
    std::vector<Step> m_steps;
    QRegularExpression m_lead;
    std::optional<QRegularExpression> m_tail;
    bool m_spansLines = false;
};

} // namespace tw::outline
