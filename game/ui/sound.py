"""Sound effects, each synthesised the first time it is played."""

import os
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress

import numpy as np
import pygame
from numpy.typing import NDArray

from game.ui.settings import Settings

Wave = NDArray[np.floating]
RATE = 44100


class Speaker:
    """Follows the settings' volume and mute. With no audio device it is simply silent."""

    def __init__(self, settings: Settings, *, silent: bool = False) -> None:
        self._settings = settings
        self._silent = silent
        self._sounds: dict[str, pygame.mixer.Sound] = {}

    def play(self, name: str) -> None:
        if name not in RECIPES:
            raise KeyError(f"There is no sound called {name!r}")
        if self._settings.muted or self._settings.volume <= 0 or not self._open():
            return
        with suppress(pygame.error):  # the device may be unplugged at any time
            if name not in self._sounds:
                samples = (synthesise(name) * 32767).astype(np.int16)
                self._sounds[name] = pygame.mixer.Sound(buffer=np.repeat(samples, 2).tobytes())
            sound = self._sounds[name]
            if sound.get_num_channels() < 2:  # a pile of one sound is only noise
                sound.set_volume(self._settings.volume)
                sound.play()

    def _open(self) -> bool:
        if not self._silent:
            try:
                if not pygame.mixer.get_init():
                    with _stderr_hidden():
                        pygame.mixer.init(RATE, -16, 2, 512, allowedchanges=0)
            except (pygame.error, NotImplementedError):
                self._silent = True
        return not self._silent


@contextmanager
def _stderr_hidden() -> Iterator[None]:
    """ALSA writes a page of complaints straight to stderr when there is no sound card."""
    with ExitStack() as undo:
        with suppress(OSError), open(os.devnull, "wb") as nowhere:
            real = os.dup(2)
            undo.callback(os.close, real)
            undo.callback(os.dup2, real, 2)
            os.dup2(nowhere.fileno(), 2)
        yield


def synthesise(name: str) -> Wave:
    """A sound's samples at its own loudness, starting and ending in silence."""
    recipe, loudness = RECIPES[name]
    wave = recipe()
    index = np.arange(len(wave))
    wave = wave * np.minimum(1, index / 30) * np.minimum(1, index[::-1] / 500)
    return wave / np.abs(wave).max() * loudness


# Ingredients


def _time(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE)) / RATE


def _decay(seconds: float) -> Wave:
    return np.exp(-6 * _time(seconds) / seconds)


def _swell(seconds: float, peak: float = 0.3) -> Wave:
    return np.interp(_time(seconds) / seconds, (0, peak, 1), (0, 1, 0)) ** 1.5


def _tone(seconds: float, *pitches: float, vibrato: float = 0.0) -> Wave:
    """A sine that glides through the pitches."""
    t = _time(seconds)
    pitch = np.interp(t, np.linspace(0, seconds, len(pitches)), pitches)
    return np.sin(2 * np.pi * np.cumsum(pitch * (1 + vibrato * np.sin(t * 38))) / RATE)


def _noise(seconds: float, pitch: float, octaves: float = 1.0, seed: int = 0) -> Wave:
    """Noise in a band around a pitch."""
    count = len(_time(seconds))
    spectrum = np.fft.rfft(np.random.default_rng(seed).normal(size=count))
    away = np.log2(np.maximum(np.fft.rfftfreq(count, 1 / RATE), 1) / pitch) / octaves
    wave = np.fft.irfft(spectrum * np.exp(-(away**2)), count)
    return wave / np.abs(wave).max()


def _layer(*parts: tuple[float, Wave]) -> Wave:
    """Waves added together, each starting at its own second."""
    starts = [(round(start * RATE), wave) for start, wave in parts]
    total = np.zeros(max(start + len(wave) for start, wave in starts))
    for start, wave in starts:
        total[start : start + len(wave)] += wave
    return total


def _echo(wave: Wave) -> Wave:
    return _layer((0, wave), (0.083, wave * 0.25), (0.19, wave * 0.14), (0.31, wave * 0.07))


def _knock(seconds: float, pitch: float, seed: int = 0) -> Wave:
    body = _tone(seconds, pitch, pitch * 0.7) + 0.7 * _noise(seconds, pitch * 2.5, seed=seed)
    return body * _decay(seconds)


def _bell(seconds: float, pitch: float) -> Wave:
    return (_tone(seconds, pitch) + 0.2 * _tone(seconds, pitch * 2.76)) * _decay(seconds)


def _brass(seconds: float, pitch: float) -> Wave:
    """The higher harmonics come in as the note swells, as they do in a horn."""
    breath = np.interp(_time(seconds), (0, 0.07, seconds * 0.65, seconds), (0, 1, 0.8, 0))
    harmonics = [
        _tone(seconds, pitch * n, vibrato=0.003) * breath ** (1 + n / 2) / n**1.4
        for n in range(1, 8)
    ]
    return np.sum(harmonics, axis=0)


# Recipes


def _dice() -> Wave:
    bounces = (0, 0.045, 0.11, 0.16, 0.24, 0.3, 0.39, 0.46, 0.55)
    return _layer(
        *(
            (start, _knock(0.035, 900 + i * 370 % 700, seed=i) * (1 - start * 1.3))
            for i, start in enumerate(bounces)
        )
    )


def _sword() -> Wave:
    partials = ((1870, 0.5), (2630, 0.42), (3410, 0.3), (4720, 0.22), (5930, 0.15))
    ring = [(0.0, _tone(seconds, pitch) * _decay(seconds) * seconds) for pitch, seconds in partials]
    return _layer((0, _noise(0.05, 3500) * _decay(0.05)), (0, _knock(0.08, 320) * 0.5), *ring)


def _throw() -> Wave:
    return _layer(
        (0, _noise(0.2, 1900, 0.6) * _swell(0.2)), (0.07, _noise(0.22, 950, 0.6) * _swell(0.22))
    )


def _death() -> Wave:
    return _layer((0, _knock(0.3, 95)), (0.05, _echo(_bell(1.1, 146.8)) * 0.5))


def _splash() -> Wave:
    bubbles = [
        (0.12 + i * 0.07, _tone(0.06, pitch, pitch * 1.8) * _decay(0.06) * 0.2)
        for i, pitch in enumerate((420, 610, 500, 760, 560))
    ]
    return _layer((0, _noise(0.7, 1600, 1.5) * _swell(0.7, 0.06) ** 2), *bubbles)


def _spell() -> Wave:
    chimes = [(i * 0.07, _bell(0.6, pitch)) for i, pitch in enumerate((587, 698, 880, 1109, 1397))]
    return _echo(_layer((0, _noise(0.7, 4000) * _swell(0.7) * 0.25), *chimes))


def _fire() -> Wave:
    crackles = [
        (start, _noise(0.015, 3000, seed=i) * _decay(0.015) * 0.6)
        for i, start in enumerate((0.1, 0.19, 0.23, 0.37, 0.5, 0.54, 0.68))
    ]
    return _layer((0, _noise(0.85, 320, 1.4) * _swell(0.85, 0.18)), *crackles)


def _shriek() -> Wave:
    voices = [
        _tone(1.0, 700 * k, 1350 * k, 1250 * k, 800 * k, vibrato=0.02) for k in (1, 1.06, 1.5)
    ]
    return _echo((np.sum(voices, axis=0) + 1.5 * _noise(1.0, 2400, 0.5)) * _swell(1.0))


def _victory() -> Wave:
    call = [(i * 0.19, _brass(0.24, pitch)) for i, pitch in enumerate((196, 261.6, 329.6))]
    chord = [(0.6, _brass(1.3, pitch) * 0.6) for pitch in (130.8, 261.6, 329.6, 392)]
    return _echo(_layer(*call, *chord))


def _card() -> Wave:
    return _layer((0, _noise(0.09, 3200, 0.9) * _swell(0.09, 0.7)), (0.08, _knock(0.04, 420) * 0.5))


def _deal() -> Wave:
    return _layer(*((i * 0.075, _card() * (0.7 + 0.3 * (i % 3 == 0))) for i in range(16)))


def _wind() -> Wave:
    gusts = [(i * 0.2, _noise(1.1, 420 + 170 * i, 0.25, i) * _swell(1.1, 0.45)) for i in range(3)]
    return _layer(*gusts)


def _avalanche() -> Wave:
    rocks = [(0.15 + i * 0.13, _knock(0.2, 95 - i * 5, i) * 0.35) for i in range(7)]
    rumble = (_noise(1.5, 85, 0.9) + 0.3 * _noise(1.5, 900, 1.6, 1)) * _swell(1.5, 0.25)
    return _layer((0, rumble), *rocks)


def _lash() -> Wave:
    crack = _noise(0.04, 4200, 1.4) * _decay(0.04)
    return _echo(_layer((0, _noise(0.16, 1300, 0.7) * _swell(0.16, 0.9) * 0.4), (0.15, crack)))


def _blast() -> Wave:
    boom = (_tone(0.6, 150, 45) + _noise(0.6, 260, 1.5)) * _decay(0.6)
    return _echo(_layer((0, boom), (0, _noise(0.3, 3000) * _decay(0.3) * 0.3)))


def _hurl() -> Wave:
    return _layer((0, _noise(0.45, 600, 0.7) * _swell(0.45, 0.5) * 0.6), (0.42, _knock(0.25, 95)))


def _plunge() -> Wave:
    cry = _tone(1.1, 620, 480, 210, vibrato=0.02) + _noise(1.1, 500, 0.5)
    return _echo(cry * _swell(1.1, 0.1))


def _chains() -> Wave:
    pitches = (2100, 2700, 1900, 2500, 2250, 1750)
    return _layer(*((i * 0.06, _bell(0.14, pitch)) for i, pitch in enumerate(pitches)))


RECIPES: dict[str, tuple[Callable[[], Wave], float]] = {
    "click": (lambda: _knock(0.045, 760), 0.14),
    "refuse": (lambda: _layer((0, _bell(0.16, 220)), (0.1, _bell(0.22, 175))), 0.22),
    "dice": (_dice, 0.32),
    "step": (lambda: _layer((0, _knock(0.08, 150)), (0.15, _knock(0.08, 130, 1) * 0.7)), 0.18),
    "sword": (_sword, 0.28),
    "throw": (_throw, 0.2),
    "hit": (lambda: _knock(0.2, 135), 0.42),
    "fall": (lambda: _layer((0, _knock(0.22, 110)), (0.13, _knock(0.25, 85, 1) * 0.6)), 0.4),
    "death": (_death, 0.42),
    "splash": (_splash, 0.28),
    "spell": (_spell, 0.22),
    "fire": (_fire, 0.3),
    "shriek": (_shriek, 0.16),
    "horn": (lambda: _echo(_layer((0, _brass(0.32, 146.8)), (0.26, _brass(0.8, 220)))), 0.24),
    "card": (_card, 0.2),
    "deal": (_deal, 0.18),
    "wind": (_wind, 0.18),
    "avalanche": (_avalanche, 0.42),
    "lash": (_lash, 0.34),
    "blast": (_blast, 0.42),
    "hurl": (_hurl, 0.38),
    "plunge": (_plunge, 0.2),
    "chains": (_chains, 0.2),
    "victory": (_victory, 0.32),
}
