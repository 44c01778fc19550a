"""The plugin's replies and words, which are data in its language's folder."""

from core import hearth

say = hearth.replies(__file__)
words = hearth.words(__file__)
