"""Encodes Ogg Vorbis with `oggenc`, and measures what a decoder will make of it."""

import subprocess

import numpy as np
from dsp import RATE, Wave


def encode(wave: Wave, quality: float, lowpass: float) -> bytes:
    """`lowpass` is in kilohertz. The fixed serial number makes the bytes repeatable."""
    command = ["oggenc", "--quiet", "--raw", "--raw-chan=1", f"--raw-rate={RATE}", "--serial=1"]
    command += [
        f"--quality={quality}",
        f"--advanced-encode-option=lowpass_frequency={lowpass}",
        "-",
    ]
    samples = np.round(wave * 32767).astype("<i2").tobytes()
    return subprocess.run(command, input=samples, capture_output=True, check=True).stdout


def decode(ogg: bytes) -> Wave:
    command = ["oggdec", "--quiet", "--raw", "--output=-", "-"]
    samples = subprocess.run(command, input=ogg, capture_output=True, check=True).stdout
    return np.frombuffer(samples, "<i2").astype(np.float64) / 32768


def packets(ogg: bytes) -> list[bytes]:
    found, packet, at = [], b"", 0
    while at < len(ogg):
        sizes = ogg[at + 27 : at + 27 + ogg[at + 26]]
        at += 27 + len(sizes)
        for size in sizes:
            packet += ogg[at : at + size]
            at += size
            if size < 255:
                found.append(packet)
                packet = b""
    return found


def untrimmed_length(ogg: bytes) -> int:
    """The samples a decoder gives when, like the engine's, it plays the last packet whole."""
    header, _, _, *audio = packets(ogg)
    sizes = (1 << (header[28] & 15), 1 << (header[28] >> 4))
    # libvorbis has at most two modes, short and long, chosen by a packet's second bit.
    blocks = [sizes[packet[0] >> 1 & 1] for packet in audio]
    return sum((before + after) // 4 for before, after in zip(blocks, blocks[1:]))
