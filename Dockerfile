# Untested. See docs/operations.md.
FROM python:3.11-slim
COPY . /src
RUN pip install --no-cache-dir --constraint /src/constraints.txt /src && rm -r /src \
 && useradd --create-home tento && install -d -o tento /data
USER tento
ENV TENTO_DATA_DIR=/data PYTHONUNBUFFERED=1
VOLUME /data
EXPOSE 8000
ENTRYPOINT ["tento"]
CMD ["serve"]
